package dev.waybill.system.plan;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.plan.OrderNews;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.tracking.TrackingLinks;
import dev.waybill.orders.plan.Units;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;

/** Delivery's own rules for one order, with a carrier that answers when it is told to, and no database. */
final class PaperDepot {
    static final ShipmentViews VIEWS = new ShipmentViews(new TrackingLinks(new byte[16], "http://shop.example", false));

    private final Map<Integer, Shipment> shipments = new TreeMap<>();
    private final Map<String, Units> madeFor = new HashMap<>();
    private final Consumer<ShipmentSnapshot> reports;
    private final boolean buysLabels;
    private long versions;

    PaperDepot(boolean buysLabels, Consumer<ShipmentSnapshot> reports) {
        this.buysLabels = buysLabels;
        this.reports = reports;
    }

    List<Shipment> shipments() {
        return List.copyOf(shipments.values());
    }

    /** What was in the parcel when its label was made, whatever its record says now. */
    Units underTheLabelOf(Shipment shipment) {
        return madeFor.get(shipment.trackingCode());
    }

    void receive(OrderNews news, Instant now) {
        for (OrderShipment parcel : news.parcels()) {
            if (!shipments.containsKey(parcel.sequence())) {
                store(news.open(parcel, new UUID(0, parcel.sequence()), now));
            }
        }
        boolean refused = news.clashesWith(shipments());
        for (Shipment shipment : shipments()) {
            if (!change(shipment, news.applyTo(shipment, refused, now)) && (news.asked() || refused)) {
                report(shipment);
            }
        }
    }

    void report(Shipment shipment) {
        reports.accept(VIEWS.report(shipment));
    }

    /** The carrier's next step for it. Returns whether there was one. */
    boolean work(Shipment shipment, boolean refusesRefunds, Instant now) {
        String reference = shipment.reference();
        if (shipment.awaits(ShipmentStatus.BOOKING)) {
            return change(
                    shipment,
                    reference == null
                            ? shipment.purchase().buying("shp_" + versions, shipment, null, now)
                            : shipment.purchase().bought(reference, newLabel("USPS")));
        }
        if (shipment.awaits(ShipmentStatus.VOIDING)) {
            return change(
                    shipment,
                    refusesRefunds && shipment.label() != null
                            ? shipment.purchase()
                                    .refundRefused(reference, new Attention(Cause.REFUND_REFUSED, "Refused."))
                            : shipment.purchase().undone(reference, now));
        }
        return false;
    }

    void scan(Shipment shipment, ShipmentStatus place, Instant now) {
        if (shipment.label() != null) {
            change(
                    shipment,
                    shipment.scanned(new Scan(place, now, shipment.trackingCode(), null, null, "driver", false)));
        }
    }

    void takeBackTheLastScan(Shipment shipment, Instant now) {
        List<Scan> scans = shipment.journey().scans();
        if (!scans.isEmpty()) {
            change(shipment, shipment.corrected().without(scans.get(scans.size() - 1), now));
        }
    }

    void shipElsewhere(Shipment shipment, Instant now) {
        change(shipment, shipment.corrected().shippedElsewhere(newLabel("Post"), "clerk", now));
    }

    boolean change(Shipment before, Shipment after) {
        if (after.equals(before)) {
            return false;
        }
        store(after);
        return true;
    }

    private void store(Shipment changed) {
        boolean drawsItsOwn = !buysLabels && changed.awaits(ShipmentStatus.BOOKING);
        Shipment shipment = (drawsItsOwn ? changed.issued(newLabel(Label.OWN_FLEET)) : changed).atVersion(++versions);
        if (shipment.label() != null) {
            madeFor.putIfAbsent(
                    shipment.trackingCode(), Units.of(shipment.consignment().items(), Item::sku, Item::quantity));
        }
        shipments.put(shipment.consignment().sequence(), shipment);
        report(shipment);
    }

    private Label newLabel(String carrier) {
        return new Label(carrier, "CODE" + ++versions);
    }
}
