package dev.waybill.delivery.scanning;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.shipment.ScanResult;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.problem.Refusal;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * The result of each scan of a van, by its position. Each shows its whole shipment, and a thousand large ones do not fit
 * in memory. Those that were let go of are read again one at a time, while the reply is written.
 */
final class VanResults extends AbstractList<ScanResult> {

    private record Recorded(UUID shipmentId, boolean applied) {}

    private final int size;
    private final Shipments shipments;
    private final Map<Integer, ScanResult> inHand = new HashMap<>();
    private final Map<Integer, Recorded> recorded = new HashMap<>();
    private final ShipmentViews views;

    VanResults(int size, Shipments shipments, ShipmentViews views) {
        this.size = size;
        this.shipments = shipments;
        this.views = views;
    }

    void recorded(int position, Shipment shipment, boolean applied) {
        inHand.put(position, ScanResult.recorded(views.afterScan(shipment, applied)));
        recorded.put(position, new Recorded(shipment.id(), applied));
    }

    void refused(int position, Refusal refusal) {
        inHand.put(position, ScanResult.refused(refusal.problem()));
    }

    void letGoOfShipments() {
        inHand.keySet().removeIf(recorded::containsKey);
    }

    @Override
    public ScanResult get(int position) {
        ScanResult result = inHand.get(position);
        if (result != null) {
            return result;
        }
        Recorded scan = requireNonNull(recorded.get(position));
        return ScanResult.recorded(views.afterScan(shipments.get(scan.shipmentId()), scan.applied()));
    }

    @Override
    public int size() {
        return size;
    }
}
