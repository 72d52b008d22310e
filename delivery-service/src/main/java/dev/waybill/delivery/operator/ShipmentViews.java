package dev.waybill.delivery.operator;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.contracts.shipment.ScanView;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentPages;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows a shipment to the API's callers, and to the order service. */
@Component
public final class ShipmentViews {
    private final ShipmentPages pages;

    public ShipmentViews(ShipmentPages pages) {
        this.pages = pages;
    }

    public ShipmentView of(Shipment shipment) {
        return view(shipment, null);
    }

    /** With whether that scan changed anything. */
    public ShipmentView afterScan(Shipment shipment, boolean applied) {
        return view(shipment, applied);
    }

    public ShipmentSnapshot report(Shipment shipment) {
        Consignment asked = shipment.consignment();
        Label label = shipment.label();
        Sale sale = shipment.sale();
        String page = pages.urlOf(shipment);
        String carriersPage = sale == null ? null : sale.trackingUrl();
        boolean fixed = label != null || shipment.hasLeft();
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
                        linesOf(fixed ? asked.items() : asked.plannedItems()),
                        asked.express(),
                        asked.shipAfter(),
                        asked.replaces(),
                        asked.contents().collect(),
                        fixed && asked.planned() != null ? linesOf(asked.plannedItems()) : null),
                // A parcel that is to be pulled may still hold its units.
                shipment.printedAt() != null || shipment.needs(Cause.REPACK),
                shipment.handling().packing() != null
                        && shipment.status() != ShipmentStatus.VOIDED
                        && !asked.isReturn(),
                shipment.journey().takenBackAfter(),
                shipment.handling().method(),
                sale == null ? null : sale.service(),
                sale == null ? null : sale.cost(),
                page,
                pages.arePublished() ? page : carriersPage,
                sale != null && sale.test());
    }

    private static List<ParcelLine> linesOf(List<Item> items) {
        return items.stream()
                .map(item -> new ParcelLine(item.sku(), item.quantity()))
                .toList();
    }

    private ShipmentView view(Shipment shipment, @Nullable Boolean applied) {
        Consignment asked = shipment.consignment();
        Label label = shipment.label();
        Sale sale = shipment.sale();
        Handling handling = shipment.handling();
        Packing packing = handling.packing();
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
                AllowedActions.of(shipment),
                label == null ? null : label.carrier(),
                shipment.trackingCode(),
                shipment.printedAt(),
                addressOnTheLabel(shipment),
                asked.express(),
                asked.shipAfter(),
                shipment.weightGrams(),
                asked.items(),
                shipment.journey().scans().stream()
                        .map(scan -> view(scan, !ignored.contains(scan)))
                        .toList(),
                shipment.journey().leftAt(),
                shipment.journey().returnedAt(),
                asked.wishes().method(),
                handling.method(),
                sale == null ? null : sale.service(),
                sale == null ? null : sale.cost(),
                boxOf(shipment),
                packing == null ? null : packing.at(),
                pages.urlOf(shipment),
                sale != null && sale.test(),
                handling.route().abroad(),
                shipment.needs(Cause.TOO_EXPENSIVE) ? handling.pricing().quote() : null,
                shipment.needs(Cause.BAD_ADDRESS) ? handling.verification().suggestion() : null,
                asked.wishes().note(),
                asked.wishes().instructions(),
                asked.contents().collect(),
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

    /** A label whose refund was refused keeps its first address, and what is shown must be what prints. */
    private static Address addressOnTheLabel(Shipment shipment) {
        Booking booking = shipment.booking();
        return shipment.status() == ShipmentStatus.LABELLED && booking != null ? booking.shipTo() : addressOf(shipment);
    }

    private static Address addressOf(Shipment shipment) {
        Booking booking = shipment.booking();
        return shipment.hasLeft() && booking != null
                ? booking.shipTo()
                : shipment.consignment().shipTo();
    }

    private static @Nullable String boxOf(Shipment shipment) {
        Packing packing = shipment.handling().packing();
        if (packing != null) {
            return packing.parcel().box().name();
        }
        Declared declared =
                shipment.booking() == null ? null : shipment.booking().declared();
        return declared == null ? null : declared.parcel().box().name();
    }
}
