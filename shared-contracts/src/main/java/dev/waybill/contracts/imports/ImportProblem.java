package dev.waybill.contracts.imports;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.WireName;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Why an order or a product was not imported, or why the whole file was not.
 *
 * @param row as a spreadsheet numbers it
 * @param column as the file names it
 * @param reference the order's reference or the product's SKU
 * @param code stable, for programs; {@code reason} is for people and may change
 * @param orderId with {@code still_open}: the order that the file has as cancelled
 * @param orderStatus that order's, at this moment
 */
public record ImportProblem(
        int row,
        @Nullable String column,
        @Nullable String reference,
        Kind outcome,
        String code,
        String reason,
        @Nullable UUID orderId,
        @Nullable OrderStatus orderStatus) {

    public enum Kind implements WireName {
        /** Nothing is wrong, and there is nothing to ship. */
        SKIPPED,
        /** It needs correcting. */
        REJECTED,
        /** The file cannot be read. */
        FAILED
    }

    /** One that concerns no order that is here. */
    public static ImportProblem of(
            int row, @Nullable String column, @Nullable String reference, Kind outcome, String code, String reason) {
        return new ImportProblem(row, column, reference, outcome, code, reason, null, null);
    }

    public ImportProblem about(UUID order) {
        return new ImportProblem(row, column, reference, outcome, code, reason, order, null);
    }

    /** Whether its order would still ship. */
    public boolean cancellable() {
        return orderStatus != null && hasUnitsToShip(orderStatus);
    }

    public static boolean hasUnitsToShip(OrderStatus status) {
        return switch (status) {
            case ON_HOLD, BACKORDERED, ACCEPTED, PARTLY_SHIPPED -> true;
            case SHIPPED, DELIVERED, RETURNED, CANCEL_PENDING, CANCELLED -> false;
        };
    }
}
