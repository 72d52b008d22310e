package dev.waybill.drill.check;

import static dev.waybill.drill.check.Violation.Kind.DISAGREED;
import static dev.waybill.drill.check.Violation.Kind.DOUBLED;
import static dev.waybill.drill.check.Violation.Kind.LABEL;
import static dev.waybill.drill.check.Violation.Kind.LOST;
import static dev.waybill.drill.check.Violation.Kind.NOT_AT_REST;
import static dev.waybill.drill.check.Violation.Kind.UNASKED;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.waybill.drill.check.Findings.Label;
import dev.waybill.drill.check.Findings.Order;
import dev.waybill.drill.check.Findings.Parcel;
import dev.waybill.drill.check.Findings.Shipment;
import java.util.HashMap;
import java.util.List;

/** Delivery's shipments and the carrier's ledger agree with each order's plan. */
record ParcelCheck(Verdict verdict) {

    void check(Findings found) {
        var shipments = found.shipments().stream().collect(groupingBy(Shipment::orderId, HashMap::new, toList()));
        var liveLabels = found.labels().stream()
                .filter(label -> !label.refunded())
                .collect(groupingBy(Label::orderId, HashMap::new, mapping(Label::trackingCode, toList())));
        for (Order order : found.orders()) {
            List<Shipment> own = requireNonNullElse(shipments.remove(order.id()), List.of());
            List<String> labels = requireNonNullElse(liveLabels.remove(order.id()), List.of());
            verdict.require(order.isAtRest(), NOT_AT_REST, "%s, with %s", order, own);
            if (order.isAtRest()) {
                checkStatus(order);
                checkShipments(order, own);
                checkLabels(order, labels);
            }
        }
        shipments
                .keySet()
                .forEach(id -> verdict.require(false, UNASKED, "there is a shipment for %s, but no order", id));
        liveLabels.keySet().forEach(id -> verdict.require(false, LABEL, "there is a label for %s, but no order", id));
    }

    private void checkStatus(Order order) {
        Units left = order.unitsIn(Parcel::hasLeft);
        Units back =
                order.unitsIn(parcel -> parcel.isReturn() && parcel.status().equals("returned"));
        String due;
        if (order.outbound().anyMatch(Parcel::isWaiting)) {
            due = left.isEmpty() ? "backordered" : "partly_shipped";
        } else if (left.isEmpty()) {
            due = "cancelled";
        } else {
            due = back.covers(left) ? "returned" : "delivered";
        }
        verdict.require(order.status().equals(due), DISAGREED, "its parcels say that it is %s: %s", due, order);
    }

    private void checkShipments(Order order, List<Shipment> shipments) {
        var bySequence = shipments.stream().collect(groupingBy(Shipment::sequence, HashMap::new, toList()));
        for (Parcel parcel : order.outbound().toList()) {
            List<Shipment> own = requireNonNullElse(bySequence.remove(parcel.sequence()), List.of());
            verdict.require(own.size() <= 1, DOUBLED, "one parcel has the shipments %s", own);
            verdict.require(!parcel.hasLeft() || !own.isEmpty(), LOST, "%s of %s has no shipment", parcel, order.id());
            own.forEach(shipment ->
                    verdict.require(agree(parcel, shipment), DISAGREED, "%s is planned as %s", shipment, parcel));
        }
        bySequence.values().forEach(strays -> verdict.require(false, UNASKED, "no plan has %s", strays));
    }

    /** Delivery takes a parcel's lines and address only when it is told to ship it. */
    private static boolean agree(Parcel parcel, Shipment shipment) {
        return shipment.status().equals(parcel.status())
                && (!parcel.hasLeft()
                        || (shipment.units().equals(parcel.units())
                                && shipment.street().equals(parcel.street())
                                && shipment.trackingCode().equals(parcel.trackingCode())));
    }

    private void checkLabels(Order order, List<String> live) {
        List<String> used = order.outbound()
                .filter(Parcel::hasLeft)
                .map(Parcel::trackingCode)
                .sorted()
                .toList();
        verdict.require(
                live.stream().sorted().toList().equals(used),
                LABEL,
                "the parcels of %s left with the labels %s, and %s are live",
                order.id(),
                used,
                live);
    }
}
