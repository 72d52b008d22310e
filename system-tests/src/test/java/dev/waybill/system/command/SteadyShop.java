package dev.waybill.system.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.testkit.Api;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** Orders a product of its own twice a second, whatever happens, and remembers what Waybill has accepted. */
final class SteadyShop implements AutoCloseable {

    private final String sku = "STEADY-" + UUID.randomUUID();
    private final Set<String> accepted = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService till = Executors.newSingleThreadScheduledExecutor();
    private final Api orders;

    @SuppressWarnings("FutureReturnValueIgnored")
    SteadyShop(Api orders) {
        this.orders = orders;
        assertThat(orders.put("/products/" + sku, Map.of("name", "Mug", "weightGrams", 320, "onHand", 100_000))
                        .status())
                .isBetween(200, 201);
        till.scheduleWithFixedDelay(this::order, 0, 500, TimeUnit.MILLISECONDS);
    }

    void awaitAnotherOrder(Duration patience) {
        int before = accepted.size();
        await().atMost(patience).until(() -> accepted.size() > before);
    }

    /** Stops ordering, and waits until each accepted order has been delivered, in one parcel. */
    void awaitAllDelivered(Api delivery, Duration patience) {
        till.shutdown();
        await().atMost(patience).until(till::isTerminated);
        await().atMost(patience)
                .pollInterval(Duration.ofSeconds(1))
                .untilAsserted(() -> assertThat(references(orders.getAll("/orders?status=delivered")))
                        .containsAll(accepted));
        assertThat(references(delivery.getAll("/shipments"))).containsOnlyOnceElementsOf(accepted);
    }

    @Override
    public void close() {
        till.shutdownNow();
    }

    private void order() {
        var reference = UUID.randomUUID().toString();
        var order = Map.of(
                "reference", reference,
                "customer", Map.of("name", "Ada Example"),
                "shipTo",
                        Map.of(
                                "name",
                                "Ada Example",
                                "street1",
                                "1 Main St",
                                "city",
                                "Portland",
                                "region",
                                "ME",
                                "postcode",
                                "04101",
                                "country",
                                "US"),
                "currency", "USD",
                "lines", List.of(Map.of("sku", sku, "quantity", 1, "unitPrice", "12.50")));
        try {
            if (orders.post("/orders", order).status() < 300) {
                accepted.add(reference);
            }
        } catch (UncheckedIOException noReply) {
            // Nothing was promised for this one.
        }
    }

    private static List<String> references(List<JsonNode> items) {
        return items.stream().map(item -> item.path("reference").asString("")).toList();
    }
}
