package dev.waybill.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * A steady stream of orders, of which every tenth is cancelled at once. As the API asks, a request that got no reply,
 * a 429 or a 503, is repeated. The stream ends by itself after ten minutes.
 */
public final class Customers implements AutoCloseable {

    private static final int CLIENTS = 8;
    private static final Duration PACE = Duration.ofMillis(Scale.of(200, 50));

    private final Api shop;
    private final Range range;
    private final Instant deadline = Instant.now().plus(Duration.ofMinutes(10));
    private final Map<String, String> expected = new ConcurrentHashMap<>();
    private final CompletableFuture<?> clients;
    private volatile boolean finishing;
    private volatile boolean abandoned;

    public Customers(Site site, Range range) {
        this.shop = site.orders().withKey(site.installation().key("shop"));
        this.range = range;
        this.clients = CompletableFuture.supplyAsync(() -> AtOnce.run(CLIENTS, this::keepOrdering));
    }

    /** Returns when so many more orders have been accepted. */
    public void awaitMore(int orders) {
        int target = expected.size() + orders;
        Site.eventually().until(() -> expected.size() >= target || clients.isDone());
        if (clients.isDone()) {
            clients.join();
        }
    }

    /** Lets the requests under way finish, and checks that each order ends as its customer was promised. */
    public void finishAndCheck() {
        finishing = true;
        clients.join();
        range.awaitExactly(expected);
        range.assertStock(Collections.frequency(expected.values(), "accepted, labelled"), 0);
    }

    @Override
    public void close() {
        abandoned = true;
    }

    private int keepOrdering(int client) {
        for (int n = client; !finishing && mayGoOn(); n++) {
            Map<String, Object> order = range.draft();
            Reply placed = insist(() -> shop.post("/orders", order));
            assertThat(placed.status()).as(placed::toString).isIn(200, 201);
            String id = placed.text("/id");
            boolean cancels = n % 10 == 0;
            if (cancels) {
                insist(() -> shop.post("/orders/" + id + "/cancel")).expect(202);
            }
            expected.put(id, cancels ? "cancelled, voided" : "accepted, labelled");
            LockSupport.parkNanos(PACE.toNanos());
        }
        return client;
    }

    private Reply insist(Supplier<Reply> request) {
        while (mayGoOn()) {
            try {
                Reply reply = request.get();
                if (!reply.asksForARepeat()) {
                    return reply;
                }
            } catch (UncheckedIOException noReply) {
                // The service is down, or died with the request in hand.
            }
            LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
        }
        throw new IllegalStateException("The order service did not come back");
    }

    private boolean mayGoOn() {
        return !abandoned && Instant.now().isBefore(deadline);
    }
}
