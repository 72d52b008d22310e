package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Router;
import dev.waybill.sandbox.journal.Journal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The carrier as the rest of the sandbox sees it. */
public final class EasyPost implements AutoCloseable {

    private final Account account;
    private final Controls controls;
    private final Journal<Shipment> shipments;
    private final Van van;

    public record Account(String apiKey, String webhookSecret) {}

    public EasyPost(Account account, @Nullable Path data, Controls controls, Callbacks callbacks) {
        this.account = account;
        this.controls = controls;
        shipments = new Journal<>(data, "shipments.jsonl", Shipment.class, Shipment::id);
        van = new Van(shipments, controls, callbacks, account.webhookSecret());
    }

    public void addTo(Router router, Gate gate) {
        new EasyPostRoutes(new Carrier(shipments, van, controls), gate, controls, account.apiKey()).addTo(router);
    }

    /** The labels that were sold, oldest first. */
    public List<Ledger.Purchase> purchases() {
        return shipments.all().stream()
                .flatMap(shipment -> shipment.purchase().stream())
                .sorted(Comparator.comparing(Ledger.Purchase::at))
                .toList();
    }

    public void scan(String trackingCode, String status) {
        van.scan(trackingCode, status);
    }

    @Override
    public void close() {
        van.close();
        shipments.close();
    }
}
