package dev.waybill.contracts.store;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A connected store. Its credentials are never shown.
 *
 * @param version also its {@code ETag}; it grows when a person changes the store
 * @param keyEnding the last characters of its key, by which the store lists it
 * @param lastPollAt when its changes were last read to their end
 * @param fault why it cannot be read; null once it can again
 * @param progress null until it is started
 * @param problems how many are listed
 */
public record StoreView(
        UUID id,
        long version,
        String name,
        StoreKind kind,
        String url,
        String keyEnding,
        StoreStatus status,
        @Nullable Instant since,
        Instant createdAt,
        @Nullable Instant lastPollAt,
        @Nullable Fault fault,
        @Nullable Progress progress,
        long problems,
        Webhook webhook) {

    /** Its detail gives the cause and the fix, in plain words. */
    public record Fault(Cause cause, String detail, Instant since) {}

    public enum Cause implements WireName {
        /** The key was refused. It needs a person. */
        CREDENTIALS,
        /** The store is down, or cannot be reached. */
        UNAVAILABLE,
        /** Something answers, but not as a store does. */
        UNREADABLE
    }

    /**
     * How far the first connection has come, and what waits since.
     *
     * @param done whether the open orders and the catalogue have been listed to their ends
     * @param ordersFound the open orders that the first listing has come across
     * @param productsRead of the catalogue
     * @param ordersToRead those that wait to be read now
     * @param ordersToWrite those whose tracking waits to be written back
     */
    public record Progress(boolean done, long ordersFound, long productsRead, long ordersToRead, long ordersToWrite) {}

    /**
     * Where the store may send webhooks, which only make things sooner.
     *
     * @param path on the order service
     * @param url null unless {@code waybill.stores.public-url} is set
     * @param lastAt when a signed one last came, to the minute
     */
    public record Webhook(
            String path,
            @Nullable String url,
            boolean hasSecret,
            @Nullable Instant lastAt) {}
}
