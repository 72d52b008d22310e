package dev.waybill.orders.sale;

import io.swagger.v3.oas.annotations.media.Schema;

/**
 * A sale's entries in Redis that are not orders yet.
 *
 * @param pending those that an instance has read
 * @param lag those that none has
 */
@Schema(name = "SaleStream")
public record StreamFigures(long length, long pending, long lag) {

    /** Acknowledged entries are trimmed at once, so the stream holds no others. */
    public static StreamFigures of(long length, long pending) {
        return new StreamFigures(length, pending, Math.max(0, length - pending));
    }
}
