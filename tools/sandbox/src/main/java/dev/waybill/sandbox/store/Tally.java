package dev.waybill.sandbox.store;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a store has been asked, and what became of its webhooks, since the sandbox started. */
public final class Tally {

    public enum Of {
        REQUESTS,
        ORDERS_READ,
        PRODUCTS_READ,
        THROTTLED,
        TOKENS_ISSUED,
        REDIRECTS_FOLLOWED,
        WEBHOOKS_TAKEN,
        WEBHOOKS_FAILED
    }

    private final Map<Of, Long> counts = new ConcurrentHashMap<>();

    public void count(Of what, long more) {
        counts.merge(what, more, Long::sum);
    }

    long of(Of what) {
        return counts.getOrDefault(what, 0L);
    }
}
