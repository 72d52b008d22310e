package dev.waybill.drill.check;

import dev.waybill.drill.check.Findings.Label;
import dev.waybill.drill.check.Findings.Order;
import dev.waybill.drill.check.Findings.Parcel;
import dev.waybill.drill.check.Findings.Shipment;
import dev.waybill.drill.check.Findings.Stock;
import dev.waybill.drill.check.Purchase.Wish;
import dev.waybill.drill.check.Violation.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A clean outcome, for a test to spoil. Order 1 is delivered. Order 2 is cancelled, and its label refunded. Order 3 was
 * split, and one of its two units came back. Order 4 has two of its three units, and waits for the last.
 */
final class Outcome {
    static final String SKU = Catalogue.SALE_SKU;
    static final String AWAITED = Catalogue.AWAITED_SKU;
    static final String STREET = Purchase.FIRST_STREET;

    final History history = new History();
    final List<Order> orders = new ArrayList<>(List.of(
            order("1", "first", "delivered", delivered(1, "T1", 2)),
            order("2", "second", "cancelled", voided()),
            order("3", "third", "delivered", delivered(1, "T3a", 1), delivered(2, "T3b", 1), returned(3, 1, 1)),
            waiting("backordered", Units.of(AWAITED, 1))));
    final List<Shipment> shipments = new ArrayList<>(List.of(
            shipment("1", 1, "delivered", "T1", 2),
            shipment("2", 1, "voided", "", 2),
            shipment("3", 1, "delivered", "T3a", 1),
            shipment("3", 2, "delivered", "T3b", 1)));
    final List<Label> labels = new ArrayList<>(List.of(
            new Label("1", 1, "T1", false),
            new Label("2", 1, "T2", true),
            new Label("3", 1, "T3", true),
            new Label("3", 1, "T3a", false),
            new Label("3", 2, "T3b", false)));
    final List<Findings.Sale> sales = new ArrayList<>(List.of(
            new Findings.Sale("a", false, List.of("Sent as T1"), 1), new Findings.Sale("b", true, List.of(), 0)));
    final List<String> setAside = new ArrayList<>();
    Stock stock = new Stock(SKU, 10, 7, 0, 0, 7, 0);
    Stock awaited = new Stock(AWAITED, 0, 2, 2, 1, 2, 0);
    long saleQuantity = 4;

    Outcome() {
        history.update("first", one -> one.of(units(2)).acceptedAs("1"));
        history.update("second", one -> one.of(units(2)).acceptedAs("2").granted(Wish.CANCEL, Units.NONE));
        history.update(
                "third",
                one -> one.of(units(2))
                        .acceptedAs("3")
                        .granted(Wish.SPLIT, units(1))
                        .granted(Wish.RETURN, units(1))
                        .granted(Wish.RECEIPT, units(1)));
        history.update("fourth", one -> one.of(Units.of(AWAITED, 3)).acceptedAs("4"));
        history.update("unanswered", one -> one.of(units(2)));
        history.supplied(Units.of(AWAITED, 2));
    }

    List<Kind> kinds() {
        var findings = new Findings(orders, shipments, labels, List.of(stock, awaited), sales, saleQuantity, setAside);
        return new Checker(history, findings)
                .violations().stream().map(Violation::kind).toList();
    }

    void grant(String customer, Wish wish, Units about) {
        history.update(customer, one -> one.granted(wish, about));
    }

    /** Both services and the carrier then agree that the first order went in one parcel of so many units. */
    void firstParcelHeld(long count) {
        orders.set(0, order("1", "first", "delivered", delivered(1, "T1", count)));
        shipments.set(0, shipment("1", 1, "delivered", "T1", count));
        onHand(9 - count);
        saleQuantity = 2 + count;
    }

    void firstTimeline(String... events) {
        Order first = orders.get(0);
        orders.set(
                0,
                new Order(
                        "1",
                        "first",
                        first.status(),
                        STREET,
                        first.units(),
                        Units.NONE,
                        first.parcels(),
                        List.of(events)));
    }

    /** The stock follows. */
    void thirdHasReturns(Parcel... returns) {
        Parcel[] parcels =
                Stream.concat(orders.get(2).outbound(), Stream.of(returns)).toArray(Parcel[]::new);
        orders.set(2, order("3", "third", "delivered", parcels));
        onHand(6
                + Stream.of(returns)
                        .mapToLong(parcel -> parcel.restocked().count(SKU))
                        .sum());
    }

    void onHand(long count) {
        stock = new Stock(SKU, 10, count, 0, 0, count, 0);
    }

    static Units units(long count) {
        return Units.of(SKU, count);
    }

    static Order order(String id, String customer, String status, Parcel... parcels) {
        return new Order(id, customer, status, STREET, units(2), Units.NONE, List.of(parcels), List.of());
    }

    static Order waiting(String status, Units missing) {
        var draft = new Parcel(1, "outbound", "pending", "draft", STREET, "", Units.of(AWAITED, 3), Units.NONE);
        return new Order("4", "fourth", status, STREET, draft.units(), missing, List.of(draft), List.of());
    }

    static Parcel parcel(long sequence, String status, String trackingCode, long count) {
        return new Parcel(sequence, "outbound", status, "ship", STREET, trackingCode, units(count), Units.NONE);
    }

    static Parcel delivered(long sequence, String trackingCode, long count) {
        return parcel(sequence, "delivered", trackingCode, count);
    }

    static Parcel voided() {
        return new Parcel(1, "outbound", "voided", "cancel", STREET, "", units(2), Units.NONE);
    }

    static Parcel returned(long sequence, long count, long restocked) {
        return new Parcel(sequence, "return", "returned", "draft", STREET, "", units(count), units(restocked));
    }

    static Shipment shipment(String orderId, long sequence, String status, String trackingCode, long count) {
        return new Shipment(orderId, sequence, status, STREET, trackingCode, units(count), "");
    }
}
