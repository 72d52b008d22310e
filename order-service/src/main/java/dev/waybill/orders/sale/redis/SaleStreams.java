package dev.waybill.orders.sale.redis;

import dev.waybill.contracts.sale.SaleStream;
import dev.waybill.messaging.Doorbell;
import dev.waybill.orders.sale.SaleSettings;
import dev.waybill.orders.sale.redis.SaleScripts.Script;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;
import org.springframework.stereotype.Component;

/** The streams of admitted entries, as this instance reads them, and what it last saw of each. */
@Component
@WithRedis
public class SaleStreams implements MeterBinder {

    /**
     * Entries that are this instance's until it acknowledges them.
     *
     * @param bodies by id, oldest first
     * @param length of the stream, these entries included
     */
    public record Batch(Map<String, String> bodies, long length) {}

    private final Map<UUID, SaleStream> watched = new ConcurrentHashMap<>();
    private final Set<UUID> waiting = ConcurrentHashMap.newKeySet();
    private final Doorbell doorbell = new Doorbell();
    private final SaleScripts scripts;
    private final SaleSettings settings;

    public SaleStreams(SaleScripts scripts, SaleSettings settings) {
        this.scripts = scripts;
        this.settings = settings;
    }

    /** This instance's own pending entries, or else those of a dead one, or else new ones as the pace allows. */
    public Batch take(UUID saleId) {
        List<String> reply = scripts.run(
                Script.TAKE,
                saleId,
                List.of(
                        settings.consumer(),
                        settings.batchSize(),
                        settings.claimAfter().toMillis(),
                        settings.ordersPerSecond()));
        Map<String, String> bodies = new LinkedHashMap<>();
        for (int i = 1; i < reply.size(); i += 2) {
            bodies.put(reply.get(i), reply.get(i + 1));
        }
        return new Batch(bodies, Long.parseLong(reply.get(0)));
    }

    /** Also removes the entries, and with them the buyers' names and addresses. */
    public void acknowledge(UUID saleId, Batch batch) {
        scripts.run(Script.ACKNOWLEDGE, saleId, List.copyOf(batch.bodies().keySet()));
    }

    void markWaiting(UUID saleId) {
        if (waiting.add(saleId)) {
            doorbell.ring();
        }
    }

    /** The sales that were marked since the last call, after waiting for one if there is none. */
    List<UUID> awaitWaiting(Duration limit) throws InterruptedException {
        doorbell.await(limit);
        List<UUID> marked = List.copyOf(waiting);
        marked.forEach(waiting::remove);
        return marked;
    }

    void wake() {
        doorbell.ring();
    }

    void observe(UUID saleId, SaleStream figures) {
        watched.put(saleId, figures);
        if (figures.length() > 0) {
            markWaiting(saleId);
        }
    }

    void watchOnly(Set<UUID> saleIds) {
        watched.keySet().retainAll(saleIds);
        saleIds.forEach(id -> watched.putIfAbsent(id, SaleStream.of(0, 0)));
    }

    boolean isWatched(UUID saleId) {
        return watched.containsKey(saleId);
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gauge(registry, "length", "Admitted entries that are not orders yet", SaleStream::length);
        gauge(registry, "pending", "Admitted entries that an instance is turning into orders", SaleStream::pending);
        gauge(registry, "lag", "Admitted entries that no instance has read", SaleStream::lag);
    }

    private void gauge(MeterRegistry registry, String name, String description, ToLongFunction<SaleStream> figure) {
        Gauge.builder(
                        "waybill.sales.stream." + name,
                        () -> watched.values().stream().mapToLong(figure).sum())
                .description(description)
                .register(registry);
    }
}
