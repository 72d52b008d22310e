package dev.waybill.contracts;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
 * @param shippingMethod as the shop names it, such as "Local delivery"
 * @param note for the packer
 * @param instructions for the driver
 * @param collect whether it is paid on delivery; each parcel says how much is collected with it
 * @param metadata the shop's own, as it was given
 * @param collectExtra what is collected beside the total, such as shipping and tax; negative where a part is paid
 * @param phoneNumber the customer's phone in E.164, to which texts go; null if there is none, or it cannot be read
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
        List<OrderShipment> shipments,
        @Nullable String shippingMethod,
        @Nullable String note,
        @Nullable String instructions,
        boolean collect,
        Map<String, String> metadata,
        @Nullable OrderSource source,
        @Nullable String collectExtra,
        @Nullable String phoneNumber) {

    /** The key in {@code metadata} under which a rebuilt order keeps a reference that another order has taken. */
    public static final String FORMER_REFERENCE = "formerReference";

    public OrderSnapshot {
        metadata = Objects.requireNonNullElse(metadata, Map.of());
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

    /** The reference under which its parcels travel, and by which delivery knows an order that was sent twice. */
    public @Nullable String placedAs() {
        return reference == null ? metadata.get(FORMER_REFERENCE) : reference;
    }
}
