package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.journal.Journal;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Moves parcels a scan at a time, and reports each scan as a signed {@code tracker.updated} event. */
final class Van implements AutoCloseable {

    private static final int ATTEMPTS = 6;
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
    private final Callbacks callbacks;
    private final String secret;

    Van(Journal<Shipment> shipments, Controls controls, Callbacks callbacks, String secret) {
        this.shipments = shipments;
        this.controls = controls;
        this.callbacks = callbacks;
        this.secret = Normalizer.normalize(secret, Normalizer.Form.NFKD);
        shipments.all().stream().filter(shipment -> shipment.postage() != null).forEach(this::expect);
        var unused = driver.scheduleWithFixedDelay(this::drive, 50, 50, TimeUnit.MILLISECONDS);
    }

    void expect(Shipment sold) {
        shipmentIdsByTrackingCode.put(sold.soldPostage().trackingCode(), sold.id());
        onTheRound.add(sold.id());
    }

    void scan(String trackingCode, String status) {
        var id = shipmentIdsByTrackingCode.get(trackingCode);
        if (id == null) {
            throw new IllegalArgumentException("No label has the tracking code " + trackingCode + ".");
        }
        if (!STATUSES.contains(status)) {
            throw new IllegalArgumentException("The status is one of " + STATUSES + ", not " + status + ".");
        }
        report(shipments.update(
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
            report(moved);
        }
    }

    private void report(Shipment shipment) {
        controls.currentWebhookUrl().ifPresent(url -> {
            var body = TrackerJson.event(shipment, url).toString();
            var signature = "hmac-sha256-hex=" + HexFormat.of().formatHex(Callbacks.hmac("HmacSHA256", secret, body));
            var headers = Map.of("Content-Type", "application/json", "X-Hmac-Signature", signature);
            callbacks.send(new Callbacks.Callback(url, headers, body), Duration.ZERO, ATTEMPTS);
        });
    }
}
