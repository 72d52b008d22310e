package dev.waybill.delivery.operator;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import java.util.List;
import java.util.stream.Stream;

/** Says what an operator can do about a shipment as it is. */
final class AllowedActions {

    private AllowedActions() {}

    static List<Action> of(Shipment shipment) {
        return Stream.of(Action.values())
                .filter(action -> allows(shipment, action))
                .toList();
    }

    private static boolean allows(Shipment shipment, Action action) {
        Consignment asked = shipment.consignment();
        boolean open = shipment.decided().isOpen();
        return switch (action) {
            case RETRY -> shipment.attention() != null;
            case CORRECT_ADDRESS, CANCEL -> !shipment.hasLeft() && !asked.cancelled() && !asked.isReturn();
            case CLOSE_AS_LOST -> shipment.hasLeft() && !shipment.status().isClosed();
            case PRINT -> shipment.status() == ShipmentStatus.LABELLED;
            case REPLACE -> shipment.hasLeft() && !asked.replaced() && !asked.erased() && !asked.isReturn();
            case SHIP_ELSEWHERE -> shipment.isFreeToLeave();
            case TAKE_BACK_SCAN ->
                !asked.erased() && shipment.journey().scans().stream().anyMatch(scan -> scan.by() != null);
            case PACK -> open;
            case CHANGE_METHOD -> shipment.decided().mayChangeItsMethod();
            case CHOOSE_RATE -> open && mayBeBought(shipment);
            case MAP_METHOD -> shipment.needs(Cause.UNKNOWN_METHOD);
            case ACCEPT_PRICE -> shipment.needs(Cause.TOO_EXPENSIVE);
            case ACCEPT_ADDRESS ->
                shipment.needs(Cause.BAD_ADDRESS)
                        && !shipment.handling().verification().waived();
            case FILL_CUSTOMS -> open && (shipment.handling().route().abroad() || shipment.needs(Cause.NEEDS_CUSTOMS));
        };
    }

    private static boolean mayBeBought(Shipment shipment) {
        return !shipment.handling().route().byOwnFleet()
                && shipment.status() != ShipmentStatus.PENDING
                && !shipment.needs(Cause.UNKNOWN_METHOD)
                && !shipment.needs(Cause.UNPRINTABLE)
                && (shipment.label() == null || shipment.reference() != null);
    }
}
