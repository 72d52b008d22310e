package dev.waybill.drill.check;

import static dev.waybill.drill.check.Violation.Kind.DOUBLED;
import static dev.waybill.drill.check.Violation.Kind.LOST;
import static dev.waybill.drill.check.Violation.Kind.UNASKED;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.waybill.drill.check.Findings.Order;
import dev.waybill.drill.check.Findings.Parcel;
import dev.waybill.drill.check.Purchase.Answer;
import dev.waybill.drill.check.Purchase.Wish;
import java.util.HashMap;
import java.util.List;
import java.util.Set;

/** What a customer was granted shows on their order, or its timeline says why not. Nothing else shows. */
record PromiseCheck(Verdict verdict) {

    void check(List<Purchase> purchases, List<Order> orders) {
        var byCustomer = orders.stream().collect(groupingBy(Order::customer, HashMap::new, toList()));
        purchases.forEach(
                purchase -> check(purchase, requireNonNullElse(byCustomer.remove(purchase.customer()), List.of())));
        byCustomer
                .keySet()
                .forEach(stranger -> verdict.require(false, UNASKED, "%s has an order, and never came", stranger));
    }

    private void check(Purchase purchase, List<Order> orders) {
        String who = purchase.customer();
        Set<String> ids = orders.stream().map(Order::id).collect(toSet());
        verdict.require(
                ids.containsAll(purchase.orderIds()),
                LOST,
                "%s was given the order %s, which is not there",
                who,
                purchase.orderIds());
        verdict.require(
                purchase.answer() != Answer.ADMITTED || !ids.isEmpty(),
                LOST,
                "%s was admitted to the sale and has no order",
                who);
        verdict.require(
                purchase.answer() != Answer.PAID || !ids.isEmpty(),
                LOST,
                "%s has paid in a store, and has no order",
                who);
        verdict.require(ids.size() <= 1, DOUBLED, "%s has the orders %s", who, ids);
        verdict.require(
                purchase.answer() != Answer.REFUSED || ids.isEmpty(),
                UNASKED,
                "%s was refused and has the order %s",
                who,
                ids);
        for (Order order : orders) {
            checkUnits(purchase, order);
            checkChanges(purchase, order);
            checkReturn(purchase, order);
        }
    }

    /** Each unit is in one live parcel, whether that has left or waits for stock, or else it is cancelled. */
    private void checkUnits(Purchase purchase, Order order) {
        Units ordered = order.units();
        verdict.require(
                ordered.equals(purchase.units())
                        || (purchase.asked(Wish.EDIT) && ordered.equals(purchase.unitsOf(Wish.EDIT))),
                UNASKED,
                "nobody asked that %s hold %s",
                order.id(),
                ordered);
        Units live = order.unitsIn(Parcel::isLive);
        verdict.require(
                ordered.covers(live), DOUBLED, "%s is for %s, and its parcels hold %s", order.id(), ordered, live);
        if (!purchase.asked(Wish.CANCEL)) {
            boolean cancelled = order.status().equals("cancelled");
            verdict.require(!cancelled, UNASKED, "nobody asked to cancel %s", order.id());
            verdict.require(
                    cancelled || live.covers(ordered),
                    LOST,
                    "%s of %s are in no parcel",
                    ordered.minus(live),
                    order.id());
        }
    }

    private void checkChanges(Purchase purchase, Order order) {
        List<String> timeline = order.timeline();
        shows(purchase, Wish.CORRECTION, order, order.street().equals(Purchase.CORRECTED_STREET), "correction_failed");
        shows(purchase, Wish.EDIT, order, order.units().equals(purchase.unitsOf(Wish.EDIT)), "edit_failed");
        shows(purchase, Wish.SPLIT, order, wasSplit(purchase, order), "split_failed");
        shows(
                purchase,
                Wish.HOLD,
                order,
                timeline.contains("held") && !leftBetween(timeline, "held", "released"),
                "hold_failed");
        shows(
                purchase,
                Wish.CANCEL,
                order,
                !order.unitsIn(Parcel::isCancelled).isEmpty()
                        && order.outbound().noneMatch(Parcel::isWaiting),
                "cancel_failed");
        verdict.require(
                order.outbound().count()
                        <= 1
                                + purchase.wishes().keySet().stream()
                                        .filter(Set.of(Wish.SPLIT, Wish.EDIT)::contains)
                                        .count(),
                UNASKED,
                "nobody asked for so many parcels: %s has %s",
                order.id(),
                order.parcels());
    }

    /** An edit may since have changed what the new parcel holds, or emptied it. */
    private static boolean wasSplit(Purchase purchase, Order order) {
        return purchase.asked(Wish.EDIT)
                ? order.timeline().contains("split")
                : order.outbound().skip(1).anyMatch(parcel -> parcel.units().equals(purchase.unitsOf(Wish.SPLIT)));
    }

    private static boolean leftBetween(List<String> timeline, String first, String last) {
        return timeline.stream()
                .dropWhile(event -> !event.equals(first))
                .takeWhile(event -> !event.equals(last))
                .anyMatch(Set.of("shipped", "parcel_shipped")::contains);
    }

    private void shows(Purchase purchase, Wish wish, Order order, boolean shown, String excuse) {
        verdict.require(
                !purchase.wasGranted(wish) || shown || order.timeline().contains(excuse),
                LOST,
                "the %s of %s was dropped without a word: %s",
                wish,
                order.id(),
                order);
    }

    private void checkReturn(Purchase purchase, Order order) {
        matches(purchase, Wish.RETURN, order, order.unitsIn(Parcel::isReturn));
        matches(
                purchase,
                Wish.RECEIPT,
                order,
                Units.sum(order.parcels().stream().map(Parcel::restocked)));
    }

    private void matches(Purchase purchase, Wish wish, Order order, Units found) {
        Units asked = purchase.unitsOf(wish);
        String detail = "the %s of %s was for %s, and shows %s";
        verdict.require(
                !purchase.wasGranted(wish) || found.covers(asked), LOST, detail, wish, order.id(), asked, found);
        verdict.require(
                asked.covers(found), purchase.asked(wish) ? DOUBLED : UNASKED, detail, wish, order.id(), asked, found);
    }
}
