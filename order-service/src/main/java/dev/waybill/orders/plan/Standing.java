package dev.waybill.orders.plan;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where an order stands, as its parcels tell. */
public final class Standing {
    private Standing() {}

    public static OrderStatus of(Planning planning) {
        Plan plan = planning.wanted();
        // A replacement that is being stopped no longer stands in for anything.
        List<Parcel> toLeave = plan.where(parcel -> parcel.isOpen()
                || (parcel.isAtTheShop()
                        && parcel.isOutbound()
                        && !parcel.units().isEmpty()));
        if (toLeave.isEmpty()) {
            return plan.has(Parcel::hasLeft) ? onceAllHaveLeft(plan) : OrderStatus.CANCELLED;
        }
        if (toLeave.stream().anyMatch(Parcel::cancelled)) {
            return OrderStatus.CANCEL_PENDING;
        }
        if (planning.hold() != Hold.NONE) {
            return OrderStatus.ON_HOLD;
        }
        if (plan.has(Parcel::hasLeft)) {
            return OrderStatus.PARTLY_SHIPPED;
        }
        Set<Integer> stocked = Holding.stocked(planning, plan);
        return toLeave.stream().anyMatch(parcel -> stocked.contains(parcel.sequence()))
                ? OrderStatus.ACCEPTED
                : OrderStatus.BACKORDERED;
    }

    /** Of the outgoing parcels that delivery has answered for, the first that the order still waits for, or else the last. */
    public static @Nullable ShipmentSummary leadingShipment(Plan plan) {
        List<Parcel> answered = plan.where(parcel -> parcel.progress() != null && !parcel.isReturn());
        Parcel leading = answered.stream()
                .filter(parcel -> !parcel.status().isClosed()
                        && !AfterSale.unreplaced(plan, parcel).isEmpty())
                .findFirst()
                .or(() -> answered.stream()
                        .reduce((earlier, later) -> later.isVoid() && !earlier.isVoid() ? earlier : later))
                .orElse(null);
        return leading == null || leading.progress() == null
                ? null
                : leading.progress().shipment();
    }

    /** Whether no parcel needs the customer's address any more. */
    public static boolean isClosed(Planning planning) {
        return !planning.wanted()
                .has(parcel -> parcel.getsALabel()
                        && !parcel.status().isClosed()
                        && !parcel.lastHeard().isClosed());
    }

    private static OrderStatus onceAllHaveLeft(Plan plan) {
        Set<ShipmentStatus> places =
                AfterSale.replaceable(plan).stream().map(Parcel::status).collect(Collectors.toSet());
        boolean allEnded =
                Set.of(ShipmentStatus.DELIVERED, ShipmentStatus.RETURNED).containsAll(places);
        if (allEnded && plan.sum(Parcel::received).holds(AfterSale.delivered(plan))) {
            return OrderStatus.RETURNED;
        }
        return places.equals(Set.of(ShipmentStatus.DELIVERED)) ? OrderStatus.DELIVERED : OrderStatus.SHIPPED;
    }
}
