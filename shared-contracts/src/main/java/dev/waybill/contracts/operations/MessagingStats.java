package dev.waybill.contracts.operations;

/** How one service's messages are moving. */
public record MessagingStats(TransportStats transport, OutboxStats outbox, long parked) {

    /**
     * What carries the messages.
     *
     * @param state {@code clear}, {@code behind} while messages wait for their receiver, or {@code away}
     * @param outgoing the messages that wait for the other service
     * @param incoming those that wait for this one
     */
    public record TransportStats(String kind, String state, long outgoing, long incoming) {

        public boolean away() {
            return state.equals("away");
        }
    }

    /**
     * What is committed and not yet sent.
     *
     * @param oldestLiveAgeMs leaves out an import's messages, which wait by design
     */
    public record OutboxStats(long depth, long oldestAgeMs, long oldestLiveAgeMs) {}
}
