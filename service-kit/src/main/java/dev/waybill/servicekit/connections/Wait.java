package dev.waybill.servicekit.connections;

import java.time.Duration;

/**
 * A connection on which it is the caller's turn.
 *
 * @param waited for the caller, during all of the present request, or since the last one
 * @param bytes of the request's body and its reply, so far
 */
record Wait<C>(C connection, Kind kind, Duration waited, long bytes) {

    /** The pace, in bytes a second, at which a caller does not fall behind. */
    private static final long PACE = 8 << 10;

    enum Kind {
        /** For the rest of a request's headers or body, be it one that is refused already. */
        SENDING,
        /** For the caller to take more of a reply. */
        READING,
        /** For the next request. */
        IDLE
    }

    /** Negative for a caller who is ahead of the pace. */
    Duration behind() {
        return waited.minusMillis(bytes * 1000 / PACE);
    }
}
