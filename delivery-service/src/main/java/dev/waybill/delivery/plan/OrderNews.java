package dev.waybill.delivery.plan;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the order service says of one order: its whole plan.
 *
 * <p>An order knows its shipments only from delivery, so it is ahead only after delivery's database was restored from a
 * backup. A record then catches up from the order, so that nothing is labelled or shipped a second time.
 *
 * @param at when it was sent
 * @param asked whether an answer is due even if nothing changes
 */
public record OrderNews(
        OrderSnapshot order,
        Instant at,
        boolean asked,
        @Nullable String traceparent) {

    OrderNews merge(OrderNews other) {
        OrderNews newer = other.order.version() > order.version() ? other : this;
        return new OrderNews(newer.order, newer.at, asked || other.asked, traceparent);
    }

    /** The parcels that delivery must have a record of. */
    public List<OrderShipment> parcels() {
        return order.shipments().stream()
                .filter(parcel -> parcel.instruction() != Instruction.DRAFT)
                .toList();
    }

    /** The shipment of a parcel that has none on record. */
    public Shipment open(OrderShipment parcel, UUID newId, Instant now) {
        Shipment opened = Shipment.open(Objects.requireNonNullElse(parcel.id(), newId), consignmentOf(parcel), now)
                .atVersion(parcel.version())
                .restored()
                .goingBy(parcel.method());
        Label label = labelOf(parcel);
        if (label != null && !parcel.status().hasLeft()) {
            Shipment rebuilt = opened.due().issued(label).needing(Attention.rebuilt(label));
            return parcel.printed() ? rebuilt.printed(label, now) : rebuilt;
        }
        return caughtUp(opened, parcel, now);
    }

    /**
     * Whether the plan must be refused whole, since it was made without knowing of these shipments: it leaves one out,
     * or gives other lines to one that has left.
     */
    public boolean clashesWith(List<Shipment> all) {
        return all.stream()
                .anyMatch(shipment -> isNewerThan(shipment)
                        && parcelOf(shipment)
                                .map(parcel -> shipment.hasLeft()
                                        && !parcel.status().hasLeft()
                                        && !consignmentOf(parcel).holdsTheSameAs(shipment.consignment()))
                                .orElse(true));
    }

    /** A parcel that has left notes even a plan that is refused, which changes nothing for it. */
    public Shipment applyTo(Shipment shipment, boolean refused, Instant now) {
        Shipment followed = followedBy(shipment, refused, now);
        return parcelOf(shipment)
                .filter(heard -> heard.version() > shipment.version())
                .map(heard -> followed.restored().recalled(heard, labelOf(heard), now))
                .orElse(followed);
    }

    private Shipment followedBy(Shipment shipment, boolean refused, Instant now) {
        if (!isNewerThan(shipment) || (refused && !shipment.hasLeft())) {
            return shipment;
        }
        return parcelOf(shipment)
                .map(parcel -> caughtUp(shipment, parcel, now).follow(consignmentOf(parcel), now))
                .orElse(shipment);
    }

    private Shipment caughtUp(Shipment shipment, OrderShipment known, Instant now) {
        ShipmentStatus place = known.status();
        long takenBackAfter = shipment.journey().takenBackAfter();
        boolean takenBackSince = takenBackAfter > 0 && takenBackAfter >= known.version();
        if (!place.hasLeft() || takenBackSince || shipment.status() == ShipmentStatus.VOIDED) {
            return shipment;
        }
        if (shipment.hasLeft()) {
            return shipment.restored().holding(consignmentOf(known)).reaching(place, now);
        }
        Consignment left = consignmentOf(known);
        Label label = labelOf(known);
        Booking used = label == null || label.equals(shipment.label())
                ? shipment.booking()
                : Booking.free(left.shipTo(), label);
        return shipment.restored().leftUnseen(left, used, place, now);
    }

    private boolean isNewerThan(Shipment shipment) {
        return order.version() > shipment.consignment().orderVersion();
    }

    private Optional<OrderShipment> parcelOf(Shipment shipment) {
        return order.parcel(shipment.consignment().sequence())
                .filter(parcel -> parcel.instruction() != Instruction.DRAFT);
    }

    private Consignment consignmentOf(OrderShipment parcel) {
        return Consignment.of(order, parcel, at, traceparent);
    }

    private static @Nullable Label labelOf(OrderShipment known) {
        return known.carrier() == null || known.trackingCode() == null
                ? null
                : new Label(known.carrier(), known.trackingCode());
    }
}
