package dev.waybill.delivery.round;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.round.StopState;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/**
 * A parcel's place on a round.
 *
 * @param latest false once the parcel was put on another round
 */
record Stop(UUID shipmentId, String trackingCode, StopState state, boolean latest) {

    /** Why the parcel cannot go on a round, if it cannot. */
    static Optional<String> objectionTo(Shipment shipment) {
        Label label = shipment.label();
        Attention attention = shipment.attention();
        if (shipment.consignment().isReturn()) {
            return Optional.of("is a return");
        }
        if (label == null) {
            return Optional.of(shipment.status() == ShipmentStatus.VOIDED ? "is cancelled" : "has no label yet");
        }
        if (!label.carrier().equals(Label.OWN_FLEET)) {
            return Optional.of("goes by " + label.carrier());
        }
        if (shipment.status() == ShipmentStatus.VOIDING) {
            return Optional.of("is being stopped");
        }
        if (shipment.status().stage() > ShipmentStatus.OUT_FOR_DELIVERY.stage()) {
            return Optional.of("is " + shipment.status().wireName());
        }
        if (attention != null && attention.cause().kind() == Cause.Kind.DOUBT) {
            return Optional.of("needs attention first");
        }
        return Optional.empty();
    }

    /** What a change of an own-fleet parcel makes of its stop, whoever caused it. */
    static Optional<StopState> after(Shipment before, Shipment now) {
        if (!Objects.equals(before.label(), now.label())) {
            return Optional.of(StopState.WITHDRAWN);
        }
        if (now.status().stage() > ShipmentStatus.OUT_FOR_DELIVERY.stage()) {
            StopState end = now.status() == ShipmentStatus.DELIVERED ? StopState.DELIVERED : StopState.WITHDRAWN;
            return now.status() == before.status() ? Optional.empty() : Optional.of(end);
        }
        int attempts = now.journey().attempts() - before.journey().attempts();
        if (attempts > 0) {
            return Optional.of(StopState.ATTEMPTED);
        }
        boolean takenBack = attempts < 0 || before.status() == ShipmentStatus.DELIVERED;
        return takenBack ? Optional.of(StopState.OPEN) : Optional.empty();
    }
}
