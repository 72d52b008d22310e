package dev.waybill.messaging.outbox;

/** Which messages go first. A lane is a range of ids, so that the outbox's one index keeps both in order. */
public enum Lane {
    LIVE(0),
    /** For work by the thousand. It is sent only as fast as it is taken, so that live messages find short queues. */
    BULK(1L << 62);

    private final long firstId;

    Lane(long firstId) {
        this.firstId = firstId;
    }

    static Lane of(long id) {
        return id < BULK.firstId ? LIVE : BULK;
    }

    long firstId() {
        return firstId;
    }

    long lastId() {
        return this == LIVE ? BULK.firstId - 1 : Long.MAX_VALUE;
    }
}
