package dev.waybill.system.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Buyers who each ask for one unit, spread over the instances. Every seventh asks twice. As the API asks, a request
 * that got no reply, a 429 or a 503, is repeated, here at another instance.
 */
final class Crowd {

    private static final int CLIENTS = 48;

    private final List<Api> instances;
    private final String path;
    private final Map<String, Object> order;
    private final Instant deadline = Instant.now().plus(Duration.ofMinutes(10));
    private final Map<String, Set<Long>> positions = new ConcurrentHashMap<>();
    private final Map<Integer, Runnable> faults = new ConcurrentHashMap<>();
    private final AtomicInteger wins = new AtomicInteger();
    private final AtomicInteger next = new AtomicInteger();

    /** Every buyer has the customer and the address of the order. */
    Crowd(List<Api> instances, String salePath, Map<String, Object> order) {
        this.instances = instances;
        this.path = salePath + "/entries";
        this.order = order;
    }

    /** The fault strikes when so many have won, while the other buyers carry on. */
    void atWinner(int count, Runnable fault) {
        faults.put(count, fault);
    }

    /** Returns every position that each winner was told. */
    Map<String, Set<Long>> storm(int buyers) {
        AtOnce.run(CLIENTS, client -> {
            for (int buyer; (buyer = next.getAndIncrement()) < buyers; ) {
                enter("buyer-" + buyer, buyer);
                if (buyer % 7 == 0) {
                    enter("buyer-" + buyer, buyer + 1);
                }
            }
            return client;
        });
        assertThat(faults).as("faults that never struck").isEmpty();
        return positions;
    }

    private void enter(String buyerId, int firstInstance) {
        Reply reply = insist(
                Map.of(
                        "buyerId",
                        buyerId,
                        "quantity",
                        1,
                        "customer",
                        order.get("customer"),
                        "shipTo",
                        order.get("shipTo")),
                firstInstance);
        if (reply.status() != 202) {
            reply.expect(409, "sold_out");
            return;
        }
        Set<Long> told = positions.computeIfAbsent(buyerId, id -> new HashSet<>());
        if (told.add(reply.number("/position"))) {
            Optional.ofNullable(faults.remove(wins.incrementAndGet())).ifPresent(Runnable::run);
        }
    }

    private Reply insist(Map<String, Object> entry, int firstInstance) {
        for (int instance = firstInstance; Instant.now().isBefore(deadline); instance++) {
            try {
                Reply reply = instances.get(instance % instances.size()).post(path, entry);
                if (!reply.asksForARepeat()) {
                    return reply;
                }
                LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            } catch (UncheckedIOException noReply) {
                // The instance is down, or died with the request in hand.
            }
        }
        throw new IllegalStateException("The sale did not come back");
    }
}
