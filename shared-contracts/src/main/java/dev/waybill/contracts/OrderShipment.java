package dev.waybill.contracts;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One parcel of an order: what the plan puts in it, and what delivery last said of it.
 *
 * @param id null until delivery has answered
 * @param sequence from 1
 * @param attention why a person is needed, in plain words that name the fix
 * @param shipTo null where it is the order's
 * @param replaces the sequence of the parcel that a replacement stands in for
 * @param received what has come in of a return
 * @param version of the shipment, as last heard; 0 until delivery has answered
 * @param printed whether its label has been printed, as last heard
 * @param packed whether its units are off the shelf, as last heard
 * @param method the shipping method that delivery uses for it
 * @param service the carrier's, such as "Priority"
 * @param cost of its label
 * @param trackingUrl its page for the customer
 * @param customerUrl the link to give the customer: that page once it is published, and until then the carrier's
 * @param collect what is to be paid at the door for it; null if nothing
 * @param label whether it is a return for which the shop makes the label. Its address is then the customer's, from which it comes.
 */
public record OrderShipment(
        @Nullable UUID id,
        int sequence,
        ShipmentKind kind,
        ShipmentStatus status,
        @Nullable String attention,
        @Nullable String carrier,
        @Nullable String trackingCode,
        List<ParcelLine> lines,
        Instruction instruction,
        @Nullable Instant shipAfter,
        @Nullable Address shipTo,
        @Nullable Integer replaces,
        List<ReceivedLine> received,
        long version,
        boolean printed,
        boolean packed,
        @Nullable String method,
        @Nullable String service,
        @Nullable Money cost,
        @Nullable String trackingUrl,
        @Nullable String customerUrl,
        @Nullable Money collect,
        boolean label) {

    /** Release 1 stored and queued orders without a plan. Each meant one parcel with all of its lines. */
    static OrderShipment only(
            OrderStatus order,
            List<OrderLine> lines,
            @Nullable Instant shipAfter,
            boolean erased,
            @Nullable ShipmentSummary known) {
        Instruction instruction = Instruction.SHIP;
        // An order is erased only once it is closed, so one without a shipment by then was cancelled on hold.
        if (order == OrderStatus.ON_HOLD || (erased && known == null)) {
            instruction = Instruction.DRAFT;
        } else if (order == OrderStatus.CANCEL_PENDING || order == OrderStatus.CANCELLED) {
            instruction = Instruction.CANCEL;
        }
        return new OrderShipment(
                known == null ? null : known.id(),
                1,
                ShipmentKind.OUTBOUND,
                known == null ? ShipmentStatus.PENDING : known.status(),
                known == null ? null : known.attention(),
                known == null ? null : known.carrier(),
                known == null ? null : known.trackingCode(),
                lines.stream()
                        .map(line -> new ParcelLine(line.sku(), line.quantity()))
                        .toList(),
                instruction,
                shipAfter,
                null,
                null,
                List.of(),
                0,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                null,
                false);
    }
}
