package dev.waybill.drill.check;

import static dev.waybill.drill.check.Violation.Kind.DOUBLED;
import static dev.waybill.drill.check.Violation.Kind.LABEL;
import static dev.waybill.drill.check.Violation.Kind.LOST;
import static dev.waybill.drill.check.Violation.Kind.NOT_AT_REST;
import static dev.waybill.drill.check.Violation.Kind.STOCK;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.waybill.drill.check.Findings.Label;
import dev.waybill.drill.check.Findings.Order;
import dev.waybill.drill.check.Findings.Parcel;
import dev.waybill.drill.check.Purchase.Answer;
import dev.waybill.drill.check.Purchase.Wish;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What holds even when the order database has gone back in time. It may have forgotten orders, changes and supplies, so
 * this goes by what the customers and the carrier saw: nothing ships twice, and no label is bought twice.
 */
record RestoreCheck(Verdict verdict) {

    void check(List<Purchase> purchases, Findings found) {
        var labels = found.labels().stream().filter(label -> !label.refunded()).collect(groupingBy(Label::orderId));
        var orders = found.orders().stream().collect(groupingBy(Order::customer));
        purchases.forEach(purchase ->
                checkCustomer(purchase, orders.getOrDefault(purchase.customer(), List.of()), labels.keySet()));
        found.orders().forEach(order -> checkOrder(order, labels.getOrDefault(order.id(), List.of())));
        labels.values().stream()
                .flatMap(own -> own.stream().collect(groupingBy(Label::sequence)).values().stream())
                .forEach(same -> verdict.require(same.size() == 1, LABEL, "one parcel has the live labels %s", same));
        found.stock()
                .forEach(stock -> verdict.require(
                        stock.onHand() == stock.sumOfMovements(), STOCK, "%s is not the sum of its movements", stock));
    }

    private void checkCustomer(Purchase purchase, List<Order> orders, Set<String> labelledOrders) {
        String who = purchase.customer();
        verdict.require(
                purchase.answer() != Answer.ACCEPTED || !orders.isEmpty(),
                LOST,
                "%s was given the order %s, which no restore can have lost",
                who,
                purchase.orderIds());

        Set<String> labelled = Stream.concat(
                        purchase.orderIds().stream(), orders.stream().map(Order::id))
                .filter(labelledOrders::contains)
                .collect(toSet());
        Units got = Units.sum(orders.stream().map(order -> order.unitsIn(Parcel::hasLeft)));
        Units most = purchase.units().plus(purchase.unitsOf(Wish.EDIT).minus(purchase.units()));
        verdict.require(
                labelled.size() <= 1 && most.covers(got),
                DOUBLED,
                "%s asked for at most %s, and was sent %s, with live labels for the orders %s",
                who,
                most,
                got,
                labelled);
    }

    private void checkOrder(Order order, List<Label> live) {
        verdict.require(order.isAtRest(), NOT_AT_REST, "%s", order);
        order.outbound()
                .filter(Parcel::hasLeft)
                .forEach(parcel -> verdict.require(
                        live.stream().anyMatch(label -> label.trackingCode().equals(parcel.trackingCode())),
                        LABEL,
                        "%s of %s left without a live label",
                        parcel,
                        order.id()));
    }
}
