package dev.waybill.contracts.sale;

/**
 * A sale's entries in Redis that are not orders yet.
 *
 * @param pending those that an instance has read
 * @param lag those that none has
 */
public record SaleStream(long length, long pending, long lag) {

    /** Acknowledged entries are trimmed at once, so the stream holds no others. */
    public static SaleStream of(long length, long pending) {
        return new SaleStream(length, pending, Math.max(0, length - pending));
    }
}
