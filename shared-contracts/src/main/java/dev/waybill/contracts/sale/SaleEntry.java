package dev.waybill.contracts.sale;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A buyer who was admitted to a sale.
 *
 * @param position their place in line, from 1
 * @param orderStatus where their order stands now
 * @param reason why they were rejected
 */
public record SaleEntry(
        String buyerId,
        Status status,
        long position,
        int quantity,
        Instant admittedAt,
        @Nullable UUID orderId,
        @Nullable OrderStatus orderStatus,
        @Nullable Denial reason) {

    public enum Status implements WireName {
        ADMITTED,
        ORDERED,
        REJECTED
    }

    public static SaleEntry admitted(String buyerId, long position, int quantity, Instant at) {
        return new SaleEntry(buyerId, Status.ADMITTED, position, quantity, at, null, null, null);
    }

    public SaleEntry ordered(UUID id, @Nullable OrderStatus idStatus) {
        return new SaleEntry(buyerId, Status.ORDERED, position, quantity, admittedAt, id, idStatus, null);
    }

    public SaleEntry rejected(Denial why) {
        return new SaleEntry(buyerId, Status.REJECTED, position, quantity, admittedAt, null, null, why);
    }
}
