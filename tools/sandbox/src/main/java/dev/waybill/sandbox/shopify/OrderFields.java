package dev.waybill.sandbox.shopify;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.store.Line;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.Sale;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;

/** An order and its parts, as Shopify shows them. */
record OrderFields(Shop shop, Sale sale) {

    /** A destination has only the name of its province. */
    private static final Map<String, String> PROVINCES = Map.of(
            "CA", "California", "MA", "Massachusetts", "ME", "Maine", "NY", "New York", "ON", "Ontario", "TX", "Texas");

    static boolean closed(Sale sale) {
        return sale.status() == Sale.Status.REFUNDED
                || (sale.status() == Sale.Status.COMPLETED && sale.times().paid() != null);
    }

    static String progressOf(Sale sale) {
        boolean begun = !sale.trail().fulfillments().isEmpty();
        if (sale.lines().stream().allMatch(line -> sale.remaining(line) == 0)) {
            return begun ? "FULFILLED" : "UNFULFILLED";
        }
        if (sale.status() == Sale.Status.ON_HOLD) {
            return "ON_HOLD";
        }
        return begun ? "PARTIALLY_FULFILLED" : "UNFULFILLED";
    }

    Fields order() {
        var checkout = sale.checkout();
        var paid = sale.times().paid();
        boolean sent = sale.lines().stream().anyMatch(Line::ships) && !sale.has(NewOrder.Trait.PICK_UP);
        return Fields.node("Order", sale.id())
                .with("name", "#" + sale.number())
                .with("confirmationNumber", shop.store().markOf(sale))
                .time("createdAt", sale.times().created())
                .time("updatedAt", sale.times().changed())
                .time(
                        "cancelledAt",
                        sale.status() == Sale.Status.CANCELLED ? sale.times().changed() : null)
                .with("closed", closed(sale))
                .with("test", sale.has(NewOrder.Trait.TEST))
                .text("email", checkout.recipient().email())
                .with("phone", null)
                .text("note", checkout.note())
                .with("displayFinancialStatus", financialStatus())
                .with("displayFulfillmentStatus", progressOf(sale))
                .with("paymentGatewayNames", List.of(gateway()))
                .with("presentmentCurrencyCode", Schema.currency(checkout.currency()))
                .computed(
                        "totalOutstandingSet", asked -> money(paid == null ? sale.totalLessRefunds() : BigDecimal.ZERO))
                .with(
                        "transactions",
                        List.of(Fields.of("kind", "SALE")
                                .with("status", paid == null ? "PENDING" : "SUCCESS")
                                .time(
                                        "processedAt",
                                        requireNonNullElse(paid, sale.times().created()))))
                .computed("risk", asked -> risk())
                .computed("billingAddress", asked -> address())
                .computed("shippingAddress", asked -> sent ? address() : null)
                .with("shippingLine", sent ? Fields.of("title", checkout.shippingMethod()) : null)
                .computed("lineItems", asked -> Pages.of(asked, sale.lines(), this::line))
                .computed(
                        "fulfillments",
                        asked ->
                                Shipped.of(sale).stream().map(this::fulfillment).toList())
                .computed("fulfillmentOrders", asked -> {
                    shop.require(Shop.OWN_WORK, "fulfillmentOrders");
                    return Pages.of(asked, shop.workOf(sale), this::work);
                });
    }

    Fields work(Work work) {
        boolean sent = work.method().equals("SHIPPING");
        return Fields.node("FulfillmentOrder", work.id())
                .with("status", work.status())
                .with("requestStatus", "UNSUBMITTED")
                .with(
                        "supportedActions",
                        work.actions().stream()
                                .map(action -> Fields.of("action", action))
                                .toList())
                .with("assignedLocation", Fields.of("name", work.location().name()))
                .with(
                        "deliveryMethod",
                        Fields.of("methodType", work.method())
                                .with("presentedName", sent ? sale.checkout().shippingMethod() : null)
                                .with("additionalInformation", null))
                .with("destination", sent ? address() : null)
                .computed(
                        "lineItems",
                        asked -> Pages.of(
                                asked,
                                work.lines(),
                                line -> Fields.node("FulfillmentOrderLineItem", Fulfilling.workLineId(line))
                                        .with(
                                                "totalQuantity",
                                                sale.remaining(line)
                                                        + sale.trail().fulfilled(line))
                                        .with("remainingQuantity", sale.remaining(line))
                                        .with("lineItem", line(line))));
    }

    Fields fulfillment(Shipped shipped) {
        var done = shipped.fulfillment();
        var lines = sale.lines().stream()
                .filter(line -> done.units().containsKey(line.id()))
                .toList();
        return Fields.node("Fulfillment", shipped.id())
                .with("status", "SUCCESS")
                .with(
                        "trackingInfo",
                        done.tracking().stream()
                                .map(one -> Fields.of("company", one.company())
                                        .with("number", one.number())
                                        .with("url", one.url()))
                                .toList())
                .computed(
                        "fulfillmentLineItems",
                        asked -> Pages.of(
                                asked,
                                lines,
                                line -> Fields.of("quantity", done.units().get(line.id()))
                                        .with("lineItem", line(line))));
    }

    /** A line that an edit removed is still listed, with its quantity. */
    private Fields line(Line line) {
        var product = line.product();
        return Fields.node("LineItem", line.id())
                .with("name", product.fullName())
                .with("title", product.details().name())
                .text("variantTitle", product.details().variant())
                .text("sku", product.details().sku())
                .with("quantity", line.ordered())
                .with("currentQuantity", sale.current(line))
                .with("requiresShipping", line.ships())
                .with("customAttributes", List.of())
                .computed("priceAfterAllDiscountsBeforeTaxesSet", asked -> money(line.totalOf(sale.current(line))))
                .computed("variant", asked -> {
                    shop.require(Shop.PRODUCTS, "variant");
                    return shop.store()
                            .product(product.id())
                            .map(VariantFields::of)
                            .orElse(null);
                });
    }

    private String financialStatus() {
        if (sale.times().paid() == null) {
            return sale.status() == Sale.Status.CANCELLED ? "VOIDED" : "PENDING";
        }
        if (sale.trail().refunds().isEmpty()) {
            return "PAID";
        }
        return sale.status() == Sale.Status.REFUNDED ? "REFUNDED" : "PARTIALLY_REFUNDED";
    }

    private String gateway() {
        return switch (sale.checkout().payment()) {
            case PAID -> sale.has(NewOrder.Trait.TEST) ? "bogus" : "shopify_payments";
            case UNPAID -> "Bank Deposit";
            case CASH_ON_DELIVERY -> "Cash on Delivery (COD)";
        };
    }

    private Fields risk() {
        if (shop.lagsBehind(sale.times().created())) {
            return risk("NONE", "PENDING");
        }
        return sale.has(NewOrder.Trait.HIGH_RISK) ? risk("CANCEL", "HIGH") : risk("ACCEPT", "LOW");
    }

    private static Fields risk(String recommendation, String level) {
        return Fields.of("recommendation", recommendation).with("assessments", List.of(Fields.of("riskLevel", level)));
    }

    /** Amounts lose their trailing zeros, down to one. */
    private Fields money(BigDecimal amount) {
        var plain = amount.stripTrailingZeros();
        var money = Fields.of(
                        "amount",
                        plain.setScale(Math.max(1, plain.scale()), RoundingMode.UNNECESSARY)
                                .toPlainString())
                .with("currencyCode", Schema.currency(sale.checkout().currency()));
        return Fields.of("shopMoney", money).with("presentmentMoney", money);
    }

    /** Serves as a mailing address and as a destination, whose fields differ only in part. */
    private Fields address() {
        var to = sale.checkout().recipient();
        return new Fields()
                .text("firstName", to.firstName())
                .text("lastName", to.lastName())
                .text("company", to.company())
                .text("address1", to.street())
                .text("address2", to.street2())
                .text("city", to.city())
                .text("province", PROVINCES.getOrDefault(to.state(), to.state()))
                .text("provinceCode", to.state())
                .text("zip", to.postcode())
                .with("countryCode", Schema.country(to.country()))
                .with("countryCodeV2", Schema.country(to.country()))
                .text("phone", to.phone());
    }
}
