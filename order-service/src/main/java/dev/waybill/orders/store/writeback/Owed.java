package dev.waybill.orders.store.writeback;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.store.Departure;
import dev.waybill.orders.store.follow.Link;
import java.util.List;
import java.util.Map;

/**
 * What a store has yet to hear of an order.
 *
 * @param open whether more of the order is still to leave
 */
record Owed(List<Departure> departures, boolean completion, boolean open) {

    static Owed of(OrderSnapshot order, Link link) {
        List<OrderShipment> parcels = order.shipments().stream()
                .filter(parcel -> parcel.kind() != ShipmentKind.RETURN && parcel.status() != ShipmentStatus.VOIDED)
                .toList();
        List<OrderShipment> outbound = parcels.stream()
                .filter(parcel -> parcel.kind() == ShipmentKind.OUTBOUND)
                .toList();
        boolean allLeft = !outbound.isEmpty()
                && outbound.stream().allMatch(parcel -> parcel.status().hasLeft());
        return new Owed(
                parcels.stream()
                        .filter(parcel -> parcel.status().hasLeft())
                        .filter(parcel ->
                                parcel.trackingCode() != null && !link.told().contains(parcel.trackingCode()))
                        .map(parcel -> departure(parcel, order, link, outbound.size() == 1))
                        .toList(),
                allLeft && link.completion() != Link.Completion.DONE,
                parcels.stream().anyMatch(parcel -> !parcel.status().hasLeft()));
    }

    boolean isNothing() {
        return departures.isEmpty() && !completion;
    }

    private static Departure departure(OrderShipment parcel, OrderSnapshot order, Link link, boolean alone) {
        Map<String, String> names =
                order.lines().stream().collect(toMap(OrderLine::sku, OrderLine::name, (first, other) -> first));
        boolean replacement = parcel.kind() == ShipmentKind.REPLACEMENT;
        return new Departure(
                parcel.carrier() == null || parcel.carrier().matches("own.fleet")
                        ? "our own delivery"
                        : parcel.carrier(),
                requireNonNull(parcel.trackingCode()),
                parcel.customerUrl(),
                parcel.lines().stream()
                        .map(line -> new Departure.Item(
                                link.seen().lineIdsOf(line.sku()),
                                names.getOrDefault(line.sku(), line.sku()),
                                line.quantity()))
                        .toList(),
                alone && !replacement,
                replacement);
    }
}
