package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.WireName;
import java.util.List;
import java.util.stream.Stream;

/** What an operator can do about a shipment. Correcting and cancelling are done to its order. */
public enum Action implements WireName {
    RETRY,
    CORRECT_ADDRESS,
    CANCEL,
    CLOSE_AS_LOST,
    PRINT;

    static List<Action> allowedFor(Shipment shipment) {
        return Stream.of(values()).filter(action -> action.fits(shipment)).toList();
    }

    private boolean fits(Shipment shipment) {
        return switch (this) {
            case RETRY -> shipment.attention() != null;
            case CORRECT_ADDRESS, CANCEL ->
                !shipment.hasLeft() && !shipment.consignment().cancelled();
            case CLOSE_AS_LOST -> shipment.hasLeft() && !shipment.status().isClosed();
            case PRINT -> shipment.status() == ShipmentStatus.LABELLED;
        };
    }
}
