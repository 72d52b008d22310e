package dev.waybill.servicekit.parked;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.ParkedMessage;
import java.time.Instant;

/**
 * A parked message as the API shows it.
 *
 * @param source the queue or stream that it came from
 * @param subject what it is about, such as an order's id
 * @param cause the reason without its ids and numbers, by which messages are grouped
 * @param preview the start of the body, read as UTF-8
 */
record ParkedEntry(
        long id,
        String source,
        String topic,
        String subject,
        String reason,
        String cause,
        Instant parkedAt,
        int bodyBytes,
        String preview) {

    static final int PREVIEW_BYTES = 2_000;

    static ParkedEntry of(ParkedMessage parked) {
        Message message = parked.message();
        return new ParkedEntry(
                parked.id(),
                parked.source(),
                message.topic(),
                message.subject(),
                parked.reason(),
                parked.cause(),
                parked.parkedAt(),
                parked.bodyBytes(),
                new String(message.body(), 0, Math.min(message.body().length, PREVIEW_BYTES), UTF_8));
    }
}
