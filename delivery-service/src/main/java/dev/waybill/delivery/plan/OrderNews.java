package dev.waybill.delivery.plan;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Journey;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the order service says of one order.
 *
 * <p>An order knows its shipment only from delivery, so it is ahead only after delivery's database was restored from a
 * backup. The record then catches up from the order, so that nothing is labelled or shipped a second time.
 *
 * @param asked whether an answer is due even if nothing changes
 */
public record OrderNews(
        OrderSnapshot order, boolean asked, @Nullable String traceparent) {

    OrderNews merge(OrderNews other) {
        return new OrderNews(
                other.order.version() > order.version() ? other.order : order, asked || other.asked, traceparent);
    }

    /** The shipment of an order that has none on record. */
    Shipment open(UUID newId, Instant now) {
        ShipmentSummary known = order.shipment();
        Shipment opened = Shipment.open(known == null ? newId : known.id(), Consignment.of(order, traceparent), now);
        Label label = knownLabel();
        if (label != null && knownPlace() == null) {
            return opened.due().issued(label).needing(Attention.rebuilt(label));
        }
        return caughtUp(opened, now);
    }

    Shipment applyTo(Shipment shipment, Instant now) {
        return order.version() > shipment.consignment().orderVersion()
                ? caughtUp(shipment, now).follow(Consignment.of(order, traceparent), now)
                : shipment;
    }

    private Shipment caughtUp(Shipment shipment, Instant now) {
        ShipmentStatus place = knownPlace();
        if (place == null || shipment.status() == ShipmentStatus.VOIDED) {
            return shipment;
        }
        if (shipment.hasLeft()) {
            return shipment.reaching(place, now);
        }
        Label label = knownLabel();
        Booking used = label == null || label.equals(shipment.label())
                ? shipment.booking()
                : Booking.free(order.shipTo(), label);
        Journey journey = shipment.journey().reaching(place, now);
        return new Shipment(shipment.id(), shipment.version(), shipment.consignment(), place, null, used, journey);
    }

    /** Where the order has seen its parcel, once that has left. */
    private @Nullable ShipmentStatus knownPlace() {
        ShipmentSummary known = order.shipment();
        return switch (order.status()) {
            case ON_HOLD, ACCEPTED, CANCEL_PENDING, CANCELLED -> null;
            case SHIPPED ->
                known != null && Journey.stage(known.status()) > 0 ? known.status() : ShipmentStatus.IN_TRANSIT;
            case DELIVERED -> ShipmentStatus.DELIVERED;
            case RETURNED -> ShipmentStatus.RETURNED;
        };
    }

    private @Nullable Label knownLabel() {
        ShipmentSummary known = order.shipment();
        return known == null || known.carrier() == null || known.trackingCode() == null
                ? null
                : new Label(known.carrier(), known.trackingCode());
    }
}
