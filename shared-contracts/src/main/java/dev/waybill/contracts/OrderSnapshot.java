package dev.waybill.contracts;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of an order, as the API and every message show it.
 *
 * @param version grows with each change; a receiver applies only a newer one
 * @param total a decimal, exact to the currency's minor unit
 * @param erasedAt when the customer's details were erased; a receiver should erase its copies
 * @param shipment the first parcel that the order still waits for, or else the last, of those that delivery has answered for
 * @param backordered the units that wait for stock
 * @param shipments the plan, by sequence
 */
public record OrderSnapshot(
        UUID id,
        long version,
        @Nullable String reference,
        OrderStatus status,
        Customer customer,
        Address shipTo,
        String currency,
        List<OrderLine> lines,
        String total,
        boolean express,
        @Nullable Instant shipAfter,
        @Nullable Instant holdUntil,
        Instant createdAt,
        @Nullable Instant erasedAt,
        @Nullable ShipmentSummary shipment,
        boolean waitForStock,
        List<ParcelLine> backordered,
        List<OrderShipment> shipments) {

    public OrderSnapshot {
        if (shipments == null && lines != null) {
            backordered = List.of();
            shipments = List.of(OrderShipment.only(status, lines, shipAfter, erasedAt != null, shipment));
        }
    }

    public Optional<OrderShipment> parcel(int sequence) {
        return shipments.stream()
                .filter(parcel -> parcel.sequence() == sequence)
                .findFirst();
    }
}
