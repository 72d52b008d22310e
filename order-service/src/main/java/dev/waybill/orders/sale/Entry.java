package dev.waybill.orders.sale;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.commit.Verdict;
import io.swagger.v3.oas.annotations.media.Schema;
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
@Schema(name = "SaleEntry")
public record Entry(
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

    public static Entry admitted(String buyerId, long position, int quantity, Instant at) {
        return new Entry(buyerId, Status.ADMITTED, position, quantity, at, null, null, null);
    }

    public Entry ordered(UUID id, @Nullable OrderStatus idStatus) {
        return new Entry(buyerId, Status.ORDERED, position, quantity, admittedAt, id, idStatus, null);
    }

    Entry rejected(Denial why) {
        return new Entry(buyerId, Status.REJECTED, position, quantity, admittedAt, null, null, why);
    }

    /** What the buyer is told when they ask to enter, the first time and every time after. */
    public Verdict<Entry> answer() {
        return reason == null ? new Verdict.Done<>(this) : new Verdict.Refused<>(reason.refusal());
    }
}
