package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Message;
import java.time.Instant;

/**
 * A message that could not succeed, with the bytes that it came with.
 *
 * @param source the queue or stream that it came from
 */
public record ParkedMessage(long id, String source, Message message, String reason, Instant parkedAt) {}
