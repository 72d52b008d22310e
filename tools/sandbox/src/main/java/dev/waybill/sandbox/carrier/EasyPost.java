package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.carrier.ScanForms.ScanForm;
import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Router;
import dev.waybill.sandbox.journal.Journal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The carrier as the rest of the sandbox sees it. */
public final class EasyPost implements AutoCloseable {

    private final Account account;
    private final Controls controls;
    private final Journal<Shipment> shipments;
    private final Journal<ScanForm> scanForms;
    private final Events events;
    private final Van van;

    public record Account(String apiKey, String webhookSecret) {}

    public EasyPost(Account account, @Nullable Path data, Controls controls, Callbacks callbacks) {
        this.account = account;
        this.controls = controls;
        shipments = new Journal<>(data, "shipments.jsonl", Shipment.class, Shipment::id);
        scanForms = new Journal<>(data, "scan-forms.jsonl", ScanForm.class, ScanForm::id);
        events = new Events(controls, callbacks, account.webhookSecret());
        van = new Van(shipments, controls, events);
    }

    public void addTo(Router router, Gate gate) {
        var desk = new Desk(gate, controls, account.apiKey());
        var carrier = new Carrier(shipments, van, controls);
        var scanFormRoutes = new ScanFormRoutes(desk, carrier, new ScanForms(scanForms), controls);
        scanFormRoutes.addTo(router);
        new ShipmentRoutes(desk, carrier, new Addresses(controls), scanFormRoutes).addTo(router);
    }

    /** The labels that were sold, oldest first. */
    public List<Ledger.Purchase> purchases() {
        return shipments.all().stream()
                .flatMap(shipment -> shipment.purchase().stream())
                .sorted(Comparator.comparing(Ledger.Purchase::at))
                .toList();
    }

    public List<Ledger.ScanForm> scanForms() {
        return scanForms.all().stream()
                .map(form -> new Ledger.ScanForm(form.id(), form.trackingCodes(), form.at()))
                .toList();
    }

    public void scan(String trackingCode, String status) {
        van.scan(trackingCode, status);
    }

    public void settleRefund(String trackingCode, boolean granted) {
        var settled = shipments.update(van.shipmentIdOf(trackingCode), shipment -> {
            if (!"submitted".equals(shipment.soldPostage().refundStatus())) {
                throw new IllegalArgumentException("No refund of " + trackingCode + " is open.");
            }
            return shipment.with(shipment.soldPostage().withRefundSettled(granted ? "refunded" : "rejected"));
        });
        if (granted) {
            events.refundGranted(settled);
        }
    }

    public void backdate(String trackingCode, Duration by) {
        shipments.update(van.shipmentIdOf(trackingCode), shipment -> {
            var postage = shipment.soldPostage();
            return shipment.with(postage.soldAt(postage.at().minus(by)));
        });
    }

    @Override
    public void close() {
        van.close();
        shipments.close();
        scanForms.close();
    }
}
