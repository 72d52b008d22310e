package dev.waybill.orders.imports.layout;

import java.util.List;

/** Which lines of a Shopify order are still to be shipped. A status that is not known here is rejected, never guessed. */
final class ShopifyRules {

    private ShopifyRules() {}

    /** At least one row, or the order is {@link Unimportable}. */
    static List<Row> rowsToShip(Item order) {
        if (order.rows().stream()
                .anyMatch(
                        row -> order.read(row, Field.CANCELLED_AT, text -> text).isPresent())) {
            throw order.skipped(Field.CANCELLED_AT, "cancelled", "The order is cancelled.");
        }
        requireOpen(order);
        requirePaid(order);
        List<Row> goods = order.rows().stream()
                .filter(row -> order.require(row, Field.REQUIRES_SHIPPING, Values::yesOrNo))
                .toList();
        if (goods.isEmpty()) {
            throw order.skipped(Field.REQUIRES_SHIPPING, "nothing_to_ship", "No line of the order needs shipping.");
        }
        List<Row> open = goods.stream()
                .filter(row -> order.read(row, Field.LINE_STATUS, ShopifyRules::isOpenLine)
                        .orElse(true))
                .toList();
        if (open.isEmpty()) {
            throw order.skipped(
                    Field.LINE_STATUS,
                    "fulfilled",
                    "Every line that needs shipping is fulfilled or restocked already.");
        }
        requireUnedited(order);
        requireLowRisk(order);
        return open;
    }

    /** The export still lists the lines that an edit has removed. Only the money gives that away. */
    private static void requireUnedited(Item order) {
        for (Field field : List.of(Field.OUTSTANDING_BALANCE, Field.REFUNDED_AMOUNT)) {
            order.agreed(field).filter(amount -> !Values.isZero(amount)).ifPresent(amount -> {
                throw order.rejected(
                        field,
                        "may_be_edited",
                        "is \"" + ImportProblem.excerpt(amount)
                                + "\", so the order may have changed after it was paid, and the file still lists lines that were removed."
                                + " To ship it, make its rows match the order in Shopify and set this cell to 0");
            });
        }
    }

    private static void requireLowRisk(Item order) {
        String risk = order.agreed(Field.RISK_LEVEL, Values::keyword).orElse("none");
        switch (risk) {
            case "none", "low" -> {}
            case "medium", "high" ->
                throw order.rejected(
                        Field.RISK_LEVEL,
                        "fraud_risk",
                        "is " + risk
                                + ": the order may be a fraud. Review it in Shopify. To ship it, set this cell to Low");
            default -> throw unknown(order, Field.RISK_LEVEL, risk, "Low, Medium or High");
        }
    }

    private static void requireOpen(Item order) {
        String status = order.agreed(Field.FULFILLMENT_STATUS, Values::keyword).orElse("unfulfilled");
        switch (status) {
            case "unfulfilled", "pending", "partial", "partially_fulfilled" -> {}
            case "fulfilled", "restocked" ->
                throw order.skipped(Field.FULFILLMENT_STATUS, "fulfilled", "The order is " + status + " already.");
            case "on_hold", "scheduled", "in_progress" ->
                throw order.skipped(
                        Field.FULFILLMENT_STATUS, "not_open", "Shopify has the order's fulfillment as " + status + ".");
            default -> throw unknown(order, Field.FULFILLMENT_STATUS, status, "unfulfilled, partial or fulfilled");
        }
    }

    private static void requirePaid(Item order) {
        String status = order.agreed(Field.FINANCIAL_STATUS, Values::keyword).orElse("");
        switch (status) {
            case "paid" -> {}
            case "pending", "authorized", "partially_paid", "unpaid", "due", "expired", "voided", "refunded" ->
                throw order.skipped(
                        Field.FINANCIAL_STATUS, "not_paid", "The order is not paid: its payment is " + status + ".");
            case "partially_refunded" ->
                throw order.skipped(
                        Field.FINANCIAL_STATUS,
                        "partially_refunded",
                        "The order is partly refunded, and the file does not say which lines. To ship it, remove those and set it to paid.");
            default ->
                throw unknown(order, Field.FINANCIAL_STATUS, status, "one of Shopify's, such as paid or pending");
        }
    }

    private static boolean isOpenLine(String status) {
        return switch (Values.keyword(status)) {
            case "pending", "unfulfilled" -> true;
            case "fulfilled", "restocked", "not_eligible" -> false;
            case "partial" ->
                throw new IllegalArgumentException(
                        "is partial, and the file does not say how many units are left. Enter that quantity and set it to pending");
            default -> throw Values.isNot(status, "pending or fulfilled");
        };
    }

    private static Unimportable unknown(Item order, Field field, String status, String wanted) {
        return order.rejected(
                field, "invalid", String.valueOf(Values.isNot(status, wanted).getMessage()));
    }
}
