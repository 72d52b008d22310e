package dev.waybill.messaging.inbox;

/**
 * Where the parked messages of one source go when they are replayed. Whoever parks messages under a source of its own
 * may supply one as a bean; without it they can only be read and discarded.
 */
public record ReplayTarget(String source, MessageHandler handler) {}
