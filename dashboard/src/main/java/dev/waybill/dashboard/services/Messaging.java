package dev.waybill.dashboard.services;

/** How one service's messages are moving. */
public record Messaging(Transport transport, Outbox outbox) {

    public static final Route ROUTE = Route.to("/stats/messaging");

    /** The numbers are the messages that wait for the other service, and for this one. */
    public record Transport(String kind, String state, long outgoing, long incoming) {

        public boolean away() {
            return state.equals("away");
        }
    }

    /** What is committed and not yet sent. */
    public record Outbox(long depth, long oldestAgeMs) {}
}
