package dev.waybill.contracts.operations;

import java.time.Instant;

/**
 * A parked message as the API shows it.
 *
 * @param source the queue or stream that it came from
 * @param subject what it is about, such as an order's id
 * @param cause the reason without its ids and numbers, by which messages are grouped
 * @param preview the start of the body, read as UTF-8
 */
public record ParkedEntry(
        long id,
        String source,
        String topic,
        String subject,
        String reason,
        String cause,
        Instant parkedAt,
        int bodyBytes,
        String preview) {}
