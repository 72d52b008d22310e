package dev.waybill.delivery.carrier.easypost;

import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.carrier.easypost.api.ParcelTag;
import dev.waybill.delivery.carrier.easypost.api.Purchases;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.restore.CarrierRecords;
import dev.waybill.delivery.restore.FoundLabel;
import dev.waybill.delivery.restore.FoundLabels;
import dev.waybill.delivery.restore.Progress;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Asks EasyPost what it has sold during a gap in the database's memory. Nothing is bought until it has answered. */
@Service
class SearchPurchases implements CarrierRecords {

    private final EasyPostClient client;
    private final EasyPostJobs jobs;
    private final Continuity continuity;
    private final Progress progress;
    private final FoundLabels found;
    private final RecordCharges charges;
    private final ResumeWork resume;
    private final Setups setups;
    private final Duration purchaseWindow;

    SearchPurchases(
            EasyPostClient client,
            EasyPostJobs jobs,
            Continuity continuity,
            Progress progress,
            FoundLabels found,
            RecordCharges charges,
            ResumeWork resume,
            Setups setups,
            EasyPostSettings settings) {
        this.client = client;
        this.jobs = jobs;
        this.continuity = continuity;
        this.progress = progress;
        this.found = found;
        this.charges = charges;
        this.resume = resume;
        this.setups = setups;
        this.purchaseWindow = settings.purchaseWindow();
    }

    /** After a restart this searches first, so a failure shows as that of any other call before a purchase. */
    boolean allowsBuying(Footing footing) throws CarrierError, InterruptedException {
        if (!footing.hasGap()) {
            return true;
        }
        search();
        return !continuity.footing().restored();
    }

    @Override
    public void search() throws CarrierError, InterruptedException {
        boolean more = true;
        while (more) {
            more = searchNextPage();
        }
    }

    @Override
    public boolean canBeAsked() {
        return setups.current().account().exists();
    }

    @Override
    public void giveUp(Shipment shipment, String reference) {
        jobs.refundNow(shipment, reference);
    }

    /** Returns whether there was one. It takes turns, or each job that waits would ask for the same page. */
    private synchronized boolean searchNextPage() throws CarrierError, InterruptedException {
        Footing footing = continuity.footing();
        Progress.Steps steps = progress.of(footing);
        if (!footing.hasGap() || steps.carrierDone()) {
            return false;
        }
        if (!canBeAsked()) {
            found.note(footing, List.of(), Map.of(), null);
            return false;
        }
        // A purchase that was under way at the restore has lost its booking, and may not be listed yet.
        if (footing.restored() && footing.now().isBefore(footing.gapUntil().plus(purchaseWindow))) {
            return false;
        }
        // With no end, EasyPost would list only a month.
        Purchases page =
                client.purchases(footing.checkFrom(), footing.now().plus(Duration.ofDays(1)), steps.carrierCursor());
        List<FoundLabel> labels = new ArrayList<>();
        Map<UUID, String> references = new HashMap<>();
        for (Purchases.Purchase sold : page.tagged()) {
            ParcelTag tag = sold.tag();
            if (!tag.installation().equals(continuity.installation())) {
                continue;
            }
            if (sold.postage().refunded()) {
                // No parcel adopts it, but its money may still be owed.
                charges.record(sold);
            } else {
                labels.add(new FoundLabel(
                        sold.id(),
                        tag.orderId(),
                        tag.sequence(),
                        tag.madeFor(),
                        sold.postage().label()));
                if (tag.reference() != null) {
                    references.put(tag.orderId(), tag.reference());
                }
            }
        }
        if (footing.restored() && page.next() == null) {
            resume.run(footing.now());
        }
        found.note(footing, labels, references, page.next());
        return true;
    }
}
