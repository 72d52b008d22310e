package dev.waybill.delivery.shipment;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.ScanView;
import dev.waybill.contracts.shipment.ShipmentView;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a shipment to the API's callers, and to the order service. */
public final class ShipmentViews {
    private ShipmentViews() {}

    public static ShipmentView of(Shipment shipment) {
        return view(shipment, null);
    }

    /** With whether that scan changed anything. */
    public static ShipmentView afterScan(Shipment shipment, boolean applied) {
        return view(shipment, applied);
    }

    public static ShipmentSnapshot report(Shipment shipment) {
        Consignment asked = shipment.consignment();
        Label label = shipment.label();
        return new ShipmentSnapshot(
                shipment.id(),
                shipment.version(),
                asked.orderId(),
                asked.orderVersion(),
                shipment.status(),
                shipment.reason(),
                label == null ? null : label.carrier(),
                shipment.trackingCode(),
                addressOf(shipment),
                shipment.journey().leftAt(),
                shipment.journey().returnedAt(),
                asked.sequence(),
                new ShipmentSnapshot.InForce(
                        asked.reference(),
                        asked.kind(),
                        asked.instruction(),
                        asked.items().stream()
                                .map(item -> new ParcelLine(item.sku(), item.quantity()))
                                .toList(),
                        asked.express(),
                        asked.shipAfter(),
                        asked.replaces(),
                        null),
                // A parcel that is to be pulled may still hold its units.
                shipment.printedAt() != null || shipment.needs(Cause.REPACK),
                false,
                shipment.journey().takenBackAfter(),
                null,
                null,
                null,
                null);
    }

    private static ShipmentView view(Shipment shipment, @Nullable Boolean applied) {
        Consignment asked = shipment.consignment();
        Label label = shipment.label();
        Set<Scan> ignored = shipment.scansNotApplied();
        return new ShipmentView(
                shipment.id(),
                asked.orderId(),
                asked.sequence(),
                asked.kind(),
                asked.reference(),
                shipment.status(),
                shipment.reason(),
                shipment.attention() == null ? null : shipment.attention().cause(),
                Stream.of(Action.values())
                        .filter(action -> allows(shipment, action))
                        .toList(),
                label == null ? null : label.carrier(),
                shipment.trackingCode(),
                shipment.printedAt(),
                addressOf(shipment),
                asked.express(),
                asked.shipAfter(),
                asked.weightGrams(),
                asked.items(),
                shipment.journey().scans().stream()
                        .map(scan -> view(scan, !ignored.contains(scan)))
                        .toList(),
                shipment.journey().leftAt(),
                shipment.journey().returnedAt(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                applied);
    }

    private static ScanView view(Scan scan, boolean applied) {
        return new ScanView(
                scan.id(),
                scan.status(),
                scan.at(),
                scan.trackingCode(),
                scan.note(),
                scan.signedBy(),
                scan.by(),
                scan.failed(),
                applied);
    }

    private static Address addressOf(Shipment shipment) {
        Booking booking = shipment.booking();
        return shipment.hasLeft() && booking != null
                ? booking.shipTo()
                : shipment.consignment().shipTo();
    }

    private static boolean allows(Shipment shipment, Action action) {
        Consignment asked = shipment.consignment();
        return switch (action) {
            case RETRY -> shipment.attention() != null;
            case CORRECT_ADDRESS, CANCEL -> !shipment.hasLeft() && !asked.cancelled();
            case CLOSE_AS_LOST -> shipment.hasLeft() && !shipment.status().isClosed();
            case PRINT -> shipment.status() == ShipmentStatus.LABELLED;
            case REPLACE -> shipment.hasLeft() && !asked.replaced() && !asked.erased();
            case PACK, CHANGE_METHOD, MAP_METHOD, CHOOSE_RATE, ACCEPT_PRICE, ACCEPT_ADDRESS, FILL_CUSTOMS -> false;
            case SHIP_ELSEWHERE -> shipment.isFreeToLeave();
            case TAKE_BACK_SCAN ->
                !asked.erased() && shipment.journey().scans().stream().anyMatch(scan -> scan.by() != null);
        };
    }
}
