package dev.waybill.orders.sale.redis;

import dev.waybill.orders.sale.redis.SaleScripts.Script;
import dev.waybill.orders.sale.redis.SaleScripts.Unavailable;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.springframework.stereotype.Component;

/**
 * Turns a sold-out sale's crowd away from memory. Redis promises to admit nobody for a moment, and says who has an answer
 * of their own. So until that moment ends, it would tell everybody else the same.
 */
@Component
@WithRedis
public class Shutters {

    /** Also the longest that a unit which comes back waits to be on sale. */
    private static final Duration MOMENT = Duration.ofMillis(200);

    private static final int LOSERS_IN_A_MOMENT = 100;

    /** Redis answers nobody else while it lists them. */
    private static final int MOST_BUYERS = 50_000;

    /** The buyers are kept as sorted hash codes. A stranger who shares one is merely sent on to Redis. */
    private static final class Shutter {
        final String stamp;
        final int[] buyers;
        final long since;
        final Duration promised;
        final AtomicInteger losers = new AtomicInteger();

        Shutter(String stamp, int[] buyers, long since, Duration promised) {
            this.stamp = stamp;
            this.buyers = buyers;
            this.since = since;
            this.promised = promised;
        }

        long age() {
            return System.nanoTime() - since;
        }

        Shutter open() {
            return new Shutter(stamp, buyers, System.nanoTime(), Duration.ZERO);
        }
    }

    private final Map<UUID, Shutter> shutters = new ConcurrentHashMap<>();
    private final SaleScripts scripts;

    public Shutters(SaleScripts scripts) {
        this.scripts = scripts;
    }

    /** Whether the answer is certain to be that the sale is sold out. */
    public boolean turnsAway(UUID saleId, String buyerId) {
        Shutter shutter = shutters.get(saleId);
        if (shutter == null) {
            return false;
        }
        shutter.losers.incrementAndGet();
        return shutter.age() < shutter.promised.toNanos()
                && Arrays.binarySearch(shutter.buyers, buyerId.hashCode()) < 0;
    }

    /** Redis has just said that it is sold out. Few losers are not worth a promise. */
    void soldOut(UUID saleId) {
        Shutter last = shutterOf(saleId);
        long moments = last.age() / MOMENT.toNanos();
        if (moments > 0 && last.losers.get() / moments >= LOSERS_IN_A_MOMENT) {
            shut(saleId, MOMENT);
        } else if (moments > 0) {
            shutters.put(saleId, last.open());
        }
    }

    /** Does nothing while any unit is left. */
    public void shut(UUID saleId, Duration time) {
        Shutter last = shutterOf(saleId);
        // Taken before Redis is asked, so that the promise ends here first.
        long since = System.nanoTime();
        List<String> reply;
        try {
            reply = scripts.run(Script.SHUT, saleId, List.of(last.stamp, time.toMillis(), MOST_BUYERS));
        } catch (Unavailable away) {
            reply = List.of();
        }
        if (reply.isEmpty()) {
            shutters.put(saleId, last.open());
            return;
        }
        String stamp = reply.get(reply.size() - 1);
        int[] buyers = stamp.equals(last.stamp)
                ? last.buyers
                : reply.stream()
                        .limit(reply.size() - 1L)
                        .mapToInt(String::hashCode)
                        .sorted()
                        .toArray();
        shutters.put(saleId, new Shutter(stamp, buyers, since, time));
    }

    /** A lost copy takes its promise with it, while an instance may still go by that. */
    static void outlastPromises() {
        LockSupport.parkNanos(MOMENT.toNanos());
    }

    void forgetAllBut(Set<UUID> saleIds) {
        shutters.keySet().retainAll(saleIds);
    }

    private Shutter shutterOf(UUID saleId) {
        return shutters.computeIfAbsent(saleId, id -> new Shutter("", new int[0], System.nanoTime(), Duration.ZERO));
    }
}
