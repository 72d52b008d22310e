package dev.waybill.messaging.transport;

/**
 * A transport's state and the depth of its two queues, which are zero while it is away.
 *
 * @param outgoing messages that wait for the other service
 * @param incoming messages that wait for this one
 */
public record TransportReading(TransportState state, long outgoing, long incoming) {

    public static final TransportReading AWAY = new TransportReading(TransportState.AWAY, 0, 0);
}
