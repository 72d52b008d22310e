package dev.waybill.orders.imports.layout;

import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which lines of a Shopify order are still to be shipped. A status that is not known here is rejected, never guessed. */
final class ShopifyRules {

    /** A shop names its manual payment methods itself. */
    private static final Pattern ON_DELIVERY = Pattern.compile(
            "(?iu)\\bcod\\b|(on|upon)[ _-]delivery|nachnahme|contra[ -]?(r?reembolso|entrega)|contrassegno"
                    + "|la livraison|contre[ -]rembours|\\brembours\\b|pobrani|dob[i\u00ed]rk|ramburs|na entrega|\u4ee3\u91d1\u5f15\u63db");

    private ShopifyRules() {}

    /** Whether the order waits to be paid at the door. */
    static boolean isCashOnDelivery(Item order) {
        return order.agreed(Field.FINANCIAL_STATUS, Values::keyword).equals(Optional.of("pending"))
                && order.agreed(Field.PAYMENT_METHOD)
                        .filter(ON_DELIVERY.asPredicate())
                        .isPresent();
    }

    /** What the driver collects, with shipping and tax. A balance that is not the total means an edit, or a part payment. */
    static String amountDue(Item order, Currency currency) {
        Optional<String> total = order.agreed(Field.ORDER_TOTAL, text -> Values.price(text, currency));
        Optional<String> balance = order.agreed(Field.OUTSTANDING_BALANCE, text -> Values.price(text, currency));
        if (total.isPresent() && balance.isPresent() && !total.equals(balance)) {
            throw order.rejected(
                    Field.OUTSTANDING_BALANCE,
                    "may_be_edited",
                    "is not the order's total, so the order may have changed or be paid in part."
                            + " To ship it, make its rows match the order in Shopify and set both cells to what is to be collected");
        }
        return total.or(() -> balance)
                .orElseThrow(
                        () -> order.rejected(Field.ORDER_TOTAL, "invalid", "must say how much is to be collected"));
    }

    /** At least one row, or the order is {@link Unimportable}. */
    static List<Row> rowsToShip(Item order, boolean takeCashOnDelivery) {
        if (order.rows().stream()
                .anyMatch(
                        row -> order.read(row, Field.CANCELLED_AT, text -> text).isPresent())) {
            throw order.skipped(Field.CANCELLED_AT, "cancelled", "The order is cancelled.");
        }
        requireOpen(order);
        boolean collects = isCashOnDelivery(order);
        if (!collects) {
            requirePaid(order);
        } else if (!takeCashOnDelivery) {
            throw order.skipped(
                    Field.FINANCIAL_STATUS,
                    "not_paid",
                    "The order is paid on delivery. To take such orders, import with cashOnDelivery.");
        }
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
        if (collects && open.size() < goods.size()) {
            throw order.skipped(
                    Field.LINE_STATUS,
                    "partly_shipped",
                    "Some of the order has shipped, and the file does not say what is left to collect.");
        }
        requireUnedited(
                order,
                collects ? List.of(Field.REFUNDED_AMOUNT) : List.of(Field.OUTSTANDING_BALANCE, Field.REFUNDED_AMOUNT));
        requireLowRisk(order);
        return open;
    }

    /** The export still lists the lines that an edit has removed. Only the money gives that away. */
    private static void requireUnedited(Item order, List<Field> amounts) {
        for (Field field : amounts) {
            order.agreed(field).filter(amount -> !Values.isZero(amount)).ifPresent(amount -> {
                throw order.rejected(
                        field,
                        "may_be_edited",
                        "is \"" + Excerpt.of(amount)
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
