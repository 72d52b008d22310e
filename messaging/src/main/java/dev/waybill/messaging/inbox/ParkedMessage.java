package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Message;
import java.time.Instant;

/**
 * A message that could not succeed, with the bytes that it came with.
 *
 * @param source the queue or stream that it came from
 * @param bodyBytes the size of the whole body, of which {@code message} may hold only the start
 * @param cause the reason without its ids and numbers
 */
public record ParkedMessage(
        long id, String source, Message message, int bodyBytes, String reason, String cause, Instant parkedAt) {}
