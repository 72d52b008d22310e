package dev.waybill.drill;

import static dev.waybill.drill.Violation.Kind.DOUBLED;
import static dev.waybill.drill.Violation.Kind.LABEL;
import static dev.waybill.drill.Violation.Kind.LOST;
import static dev.waybill.drill.Violation.Kind.NOT_AT_REST;
import static dev.waybill.drill.Violation.Kind.OVERSOLD;
import static dev.waybill.drill.Violation.Kind.STOCK;
import static dev.waybill.drill.Violation.Kind.UNASKED;
import static dev.waybill.drill.Violation.Kind.UNEXPECTED_REPLY;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.waybill.drill.Purchase.Answer;
import dev.waybill.drill.Purchase.Cancel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Holds what was found against what the clients were told. */
final class Checker {
    private final History history;
    private final Findings found;
    private final Map<String, List<Findings.Shipment>> shipments;
    private final Map<String, List<String>> liveLabels;
    private final List<Violation> violations = new ArrayList<>();

    Checker(History history, Findings found) {
        this.history = history;
        this.found = found;
        this.shipments = found.shipments().stream().collect(groupingBy(Findings.Shipment::orderId));
        this.liveLabels = found.labels().stream()
                .filter(label -> !label.refunded())
                .collect(groupingBy(
                        Findings.Label::orderId,
                        Collectors.mapping(Findings.Label::trackingCode, Collectors.toList())));
    }

    List<Violation> violations() {
        violations.clear();
        var byCustomer = found.orders().stream()
                .collect(groupingBy(Findings.Order::customer, HashMap::new, Collectors.toList()));
        history.purchases()
                .forEach(purchase ->
                        checkPurchase(purchase, requireNonNullElse(byCustomer.remove(purchase.customer()), List.of())));
        byCustomer.keySet().forEach(stranger -> require(false, UNASKED, "%s has an order, and never came", stranger));
        found.orders().forEach(this::checkParcel);
        checkStrays();
        found.stock().forEach(this::checkStock);
        long sold = units(Catalogue.SALE_SKU, status -> !status.equals("cancelled"));
        require(sold <= found.saleQuantity(), OVERSOLD, "the sale of %s units sold %s", found.saleQuantity(), sold);
        found.setAside().forEach(what -> require(false, NOT_AT_REST, "%s", what));
        history.surprises().forEach(what -> require(false, UNEXPECTED_REPLY, "%s", what.strip()));
        return List.copyOf(violations);
    }

    private void checkPurchase(Purchase purchase, List<Findings.Order> orders) {
        String who = purchase.customer();
        Set<String> ids = orders.stream().map(Findings.Order::id).collect(toSet());
        require(
                ids.containsAll(purchase.orderIds()),
                LOST,
                "%s was given the order %s, which is not there",
                who,
                purchase.orderIds());
        require(
                purchase.answer() != Answer.ADMITTED || !ids.isEmpty(),
                LOST,
                "%s was admitted to the sale and has no order",
                who);
        require(ids.size() <= 1, DOUBLED, "%s has the orders %s", who, ids);
        require(
                purchase.answer() != Answer.REFUSED || ids.isEmpty(),
                UNASKED,
                "%s was refused and has the order %s",
                who,
                ids);
        orders.forEach(order -> checkWishes(purchase, order));
    }

    private void checkWishes(Purchase purchase, Findings.Order order) {
        boolean cancelled = order.status().equals("cancelled");
        require(!cancelled || purchase.cancel() != Cancel.NOT_ASKED, UNASKED, "nobody asked to cancel %s", order.id());
        if (purchase.cancel() == Cancel.ACCEPTED && order.status().equals("delivered")) {
            require(
                    order.timeline().contains("cancel_failed"),
                    LOST,
                    "the cancel of %s was dropped without a word",
                    order.id());
        }
        if (purchase.corrected() != null && !purchase.corrected().equals(order.street())) {
            require(
                    order.timeline().contains("correction_failed"),
                    LOST,
                    "the correction of %s was dropped without a word",
                    order.id());
        }
    }

    private void checkParcel(Findings.Order order) {
        List<Findings.Shipment> own = shipments.getOrDefault(order.id(), List.of());
        List<String> labels = liveLabels.getOrDefault(order.id(), List.of());
        require(own.size() <= 1, DOUBLED, "%s has %s shipments", order.id(), own.size());
        switch (order.status()) {
            case "delivered" -> {
                require(!own.isEmpty(), LOST, "%s has no shipment", order.id());
                own.forEach(shipment -> {
                    require(
                            shipment.status().equals("delivered"),
                            NOT_AT_REST,
                            "%s is delivered, but not %s",
                            order.id(),
                            shipment);
                    require(
                            labels.equals(List.of(shipment.trackingCode())),
                            LABEL,
                            "%s has the live labels %s",
                            shipment,
                            labels);
                    require(
                            shipment.street().equals(order.street()),
                            LABEL,
                            "%s did not go to %s",
                            shipment,
                            order.street());
                });
            }
            case "cancelled" -> {
                require(labels.isEmpty(), LABEL, "%s is cancelled and has the live labels %s", order.id(), labels);
                own.forEach(shipment -> require(
                        shipment.status().equals("voided"),
                        NOT_AT_REST,
                        "%s is cancelled, but not %s",
                        order.id(),
                        shipment));
            }
            default -> require(false, NOT_AT_REST, "%s is still %s, with %s", order.id(), order.status(), own);
        }
    }

    private void checkStrays() {
        Set<String> known = found.orders().stream().map(Findings.Order::id).collect(toSet());
        shipments
                .keySet()
                .forEach(id -> require(known.contains(id), UNASKED, "there is a shipment for %s, but no order", id));
        liveLabels
                .keySet()
                .forEach(id -> require(known.contains(id), LABEL, "there is a label for %s, but no order", id));
    }

    private void checkStock(Findings.Stock stock) {
        long gone = units(stock.sku(), Set.of("shipped", "delivered")::contains);
        long promised = units(stock.sku(), Set.of("on_hold", "accepted", "cancel_pending")::contains);
        require(gone + promised <= stock.initial(), OVERSOLD, "%s sold %s", stock, gone + promised);
        require(
                stock.onHand() == stock.initial() - gone && stock.reserved() == promised,
                STOCK,
                "%s, but %s have left and %s are promised",
                stock,
                gone,
                promised);
    }

    private long units(String sku, Predicate<String> status) {
        return found.orders().stream()
                .filter(order -> status.test(order.status()))
                .mapToLong(order -> order.units().getOrDefault(sku, 0L))
                .sum();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would put Error Prone on the class path.
    private void require(boolean kept, Violation.Kind kind, String detail, Object... values) {
        if (!kept) {
            violations.add(new Violation(kind, detail.formatted(values)));
        }
    }
}
