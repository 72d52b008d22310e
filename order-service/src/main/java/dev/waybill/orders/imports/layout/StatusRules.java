package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.imports.ImportProblem;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Whether an order in Waybill's layout is still to be shipped. A status that is not known here is rejected, never guessed. */
public final class StatusRules {

    private static final List<Field> STATUSES = List.of(Field.STATUS, Field.FINANCIAL_STATUS, Field.FULFILLMENT_STATUS);

    private static final Set<String> OPEN = words("""
            accepted new open paid confirmed processing unfulfilled unshipped
            ready ready_to_ship awaiting_shipment awaiting_fulfillment""");
    private static final Set<String> CLOSED = words("""
            shipped dispatched delivered fulfilled complete completed closed returned restocked
            cancel_pending cancelled canceled refunded voided expired failed""");
    private static final Set<String> CALLED_OFF = words("cancelled canceled refunded voided");
    private static final Set<String> NO = words("no n false 0");
    private static final Set<String> NOT_PAID = words("unpaid pending_payment awaiting_payment");
    private static final Set<String> HELD = words("on_hold hold held");

    private static final String SOME_HAVE_LEFT =
            "Some of the order has shipped, and would ship again. Place the rest as a new order.";

    private StatusRules() {}

    /** Throws {@link Unimportable} unless each status that the order has lets it be placed. */
    public static void requireOpen(Item order) {
        if (order.header().layout() != Layout.ORDERS) {
            return;
        }
        for (Field field : STATUSES) {
            order.agreed(field, Values::keyword).ifPresent(status -> requireOpen(order, field, status));
        }
        if (says(order, Field.CANCELLED_AT)) {
            throw order.skipped(Field.CANCELLED_AT, "closed", "The order is cancelled, so there is nothing to ship.");
        }
        if (says(order, Field.SHIPPED_AT)) {
            throw order.skipped(Field.SHIPPED_AT, "closed", "The order has shipped, in whole or in part.");
        }
        // Whatever its status says: an order that is partly shipped can be on hold, too.
        for (Row row : order.rows()) {
            if (order.read(row, Field.UNITS_SHIPPED, Values::isZero).equals(Optional.of(false))) {
                throw order.problem(
                        row, Field.UNITS_SHIPPED, ImportProblem.Kind.SKIPPED, "partly_shipped", SOME_HAVE_LEFT);
            }
        }
        // A region may be called "state", as some shops call an order's status.
        String region = Values.keyword(order.header().text(order.rowOf(Field.REGION), Field.REGION));
        if (CLOSED.contains(region) || NOT_PAID.contains(region) || HELD.contains(region)) {
            throw order.rejected(
                    Field.REGION, "invalid", "is read as the region, but holds a status. Name that column status");
        }
    }

    /** The field by which the file calls the order off, in any layout. */
    public static Optional<Field> calledOffBy(Item order) {
        if (says(order, Field.CANCELLED_AT)) {
            return Optional.of(Field.CANCELLED_AT);
        }
        return STATUSES.stream()
                .filter(field -> order.agreed(field, Values::keyword)
                        .filter(CALLED_OFF::contains)
                        .isPresent())
                .findFirst();
    }

    /** A column such as "Date shipped" says so by holding anything but a no. */
    private static boolean says(Item order, Field field) {
        return order.header().has(field)
                && order.rows().stream()
                        .anyMatch(row -> order.read(row, field, Values::keyword)
                                .filter(word -> !NO.contains(word))
                                .isPresent());
    }

    private static void requireOpen(Item order, Field field, String status) {
        if (CLOSED.contains(status)) {
            throw order.skipped(field, "closed", "The order is " + status + ", so there is nothing to ship.");
        }
        if (status.equals("partly_shipped")) {
            throw order.skipped(field, "partly_shipped", SOME_HAVE_LEFT);
        }
        if (NOT_PAID.contains(status)) {
            if (order.agreed(Field.COLLECT, Values::yesOrNo).orElse(false)) {
                return;
            }
            throw order.skipped(field, "not_paid", "The order is not paid: it is " + status + ".");
        }
        if (HELD.contains(status)) {
            // With the end of its hold, as an export has it, it is held here too.
            if (order.agreed(Field.HOLD_UNTIL).isEmpty()) {
                throw order.skipped(field, "not_open", "The order is on hold. Give it a hold_until to hold it here.");
            }
        } else if (status.equals("backordered")) {
            if (!order.agreed(Field.WAIT_FOR_STOCK, Values::yesOrNo).orElse(false)) {
                throw order.skipped(
                        field, "not_open", "The order waits for stock. Set its wait_for_stock to have it wait here.");
            }
        } else if (!OPEN.contains(status)) {
            throw order.rejected(
                    field,
                    "invalid",
                    "is \"" + Excerpt.of(order.agreed(field).orElseThrow())
                            + "\", which does not say whether the order should ship. If it should, set it to accepted");
        }
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
