package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.journal.Journal;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Moves parcels a scan at a time, and reports each scan as a signed {@code tracker.updated} event. */
final class Van implements AutoCloseable {

    private static final List<String> STATUSES = List.of(
            "unknown",
            "pre_transit",
            "in_transit",
            "out_for_delivery",
            "available_for_pickup",
            "delivered",
            "return_to_sender",
            "failure",
            "cancelled",
            "error");

    private final ScheduledExecutorService driver = Executors.newSingleThreadScheduledExecutor();
    private final Map<String, String> shipmentIdsByTrackingCode = new ConcurrentHashMap<>();
    private final Set<String> onTheRound = ConcurrentHashMap.newKeySet();
    private final Journal<Shipment> shipments;
    private final Controls controls;
    private final Events events;

    Van(Journal<Shipment> shipments, Controls controls, Events events) {
        this.shipments = shipments;
        this.controls = controls;
        this.events = events;
        shipments.all().stream().filter(shipment -> shipment.postage() != null).forEach(this::expect);
        var unused = driver.scheduleWithFixedDelay(this::drive, 50, 50, TimeUnit.MILLISECONDS);
    }

    void expect(Shipment sold) {
        shipmentIdsByTrackingCode.put(sold.soldPostage().trackingCode(), sold.id());
        onTheRound.add(sold.id());
    }

    String shipmentIdOf(String trackingCode) {
        var id = shipmentIdsByTrackingCode.get(trackingCode);
        if (id == null) {
            throw new IllegalArgumentException("No label has the tracking code " + trackingCode + ".");
        }
        return id;
    }

    void scan(String trackingCode, String status) {
        var id = shipmentIdOf(trackingCode);
        if (!STATUSES.contains(status)) {
            throw new IllegalArgumentException("The status is one of " + STATUSES + ", not " + status + ".");
        }
        events.trackerUpdated(shipments.update(
                id, shipment -> shipment.with(shipment.soldPostage().scanned(status, true))));
    }

    @Override
    public void close() {
        driver.shutdownNow();
    }

    private void drive() {
        var pace = controls.currentPace();
        if (!pace.isZero()) {
            var lastScanBefore = Instant.now().minus(pace);
            try {
                onTheRound.forEach(id -> move(shipments.find(id).orElseThrow(), lastScanBefore));
            } catch (UncheckedIOException diskFull) {
                // The parcels wait for the next round. The executor would make no more after an exception.
            }
        }
    }

    private void move(Shipment seen, Instant lastScanBefore) {
        if (seen.soldPostage().lastScan().at().isAfter(lastScanBefore)) {
            return;
        }
        // Decided again under the journal's lock, so that a refund and a pick-up never both succeed.
        var moved = shipments.update(
                seen.id(),
                shipment -> shipment.nextStatus()
                        .map(status -> shipment.with(shipment.soldPostage().scanned(status, false)))
                        .orElse(shipment));
        if (moved.nextStatus().isEmpty()) {
            onTheRound.remove(seen.id());
        }
        if (moved.soldPostage().scans().size() > seen.soldPostage().scans().size()) {
            events.trackerUpdated(moved);
        }
    }
}
