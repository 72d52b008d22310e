package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/**
 * Buys one label for a shipment, however often it is run and wherever it is cut off.
 *
 * <p>EasyPost has no idempotency key, but it sells one of its shipments only once. So that shipment's id is committed
 * before the purchase is sent, no other can be committed while it stands, and every later run starts by reading it back.
 */
@Service
@WithEasyPost
class BuyLabels implements JobHandler {

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final EasyPostClient client;
    private final AdoptLabels labels;
    private final EasyPostJobs jobs;
    private final CarrierWork work;
    private final Continuity continuity;
    private final SearchPurchases purchases;

    BuyLabels(
            Shipments shipments,
            ChangeShipments changes,
            EasyPostClient client,
            AdoptLabels labels,
            EasyPostJobs jobs,
            CarrierWork work,
            Continuity continuity,
            SearchPurchases purchases) {
        this.shipments = shipments;
        this.changes = changes;
        this.client = client;
        this.labels = labels;
        this.jobs = jobs;
        this.work = work;
        this.continuity = continuity;
        this.purchases = purchases;
    }

    @Override
    public WorkerSettings settings() {
        return work.settingsOf(EasyPostJobs.LABELS);
    }

    @Override
    public Outcome handle(Job job) throws InterruptedException {
        Footing footing = continuity.footing();
        if (footing.restored()) {
            return CarrierWork.AFTER_THE_RESTORE;
        }
        Shipment shipment = shipments.get(ShipmentJobs.shipmentOf(job));
        if (!shipment.awaits(ShipmentStatus.BOOKING)) {
            return Outcome.done();
        }
        return work.attempt(EasyPostJobs.LABELS, job, shipment, () -> {
            if (!purchases.allowsBuying(footing)) {
                return CarrierWork.AFTER_THE_RESTORE;
            }
            boolean changedMeanwhile = book(shipment).awaits(ShipmentStatus.BOOKING);
            return changedMeanwhile ? Outcome.notFor(Duration.ZERO) : Outcome.done();
        });
    }

    private Shipment book(Shipment shipment) throws CarrierError, InterruptedException {
        try {
            String standing = shipment.reference();
            RemoteShipment remote = standing == null
                    ? client.rate(shipment.consignment(), continuity.installation())
                    : client.read(standing);
            if (remote.postage() != null) {
                return labels.adopt(shipment, remote.id(), remote.postage());
            }
            if (remote.addressFault() != null) {
                return setBack(shipment, Reasons.badAddress(remote.addressFault()));
            }
            boolean ratesMayHaveCome = standing != null && remote.rates().isEmpty();
            return buyAtFreshRates(shipment, remote, ratesMayHaveCome ? client.rateAgain(remote.id()) : remote.rates());
        } catch (CarrierError error) {
            error.rethrowUnlessRefused();
            return setBack(shipment, Reasons.purchaseRefused(error));
        }
    }

    /** No one code stands for a rate that has expired, so any refusal gets one more try with new rates. */
    private Shipment buyAtFreshRates(Shipment shipment, RemoteShipment remote, List<Rate> rates)
            throws CarrierError, InterruptedException {
        try {
            return buy(shipment, remote, rates);
        } catch (CarrierError error) {
            error.rethrowUnlessRefused();
            return buy(shipment, remote, client.rateAgain(remote.id()));
        }
    }

    private Shipment buy(Shipment shipment, RemoteShipment remote, List<Rate> rates)
            throws CarrierError, InterruptedException {
        Optional<Rate> rate = Rate.best(rates, shipment.consignment().express());
        if (rate.isEmpty()) {
            return setBack(shipment, Reasons.noRate(remote.remarks()));
        }
        Shipment committed = changes.apply(
                shipment.id(), (current, now) -> current.buying(remote.id(), shipment.consignment(), now));
        if (!committed.awaits(ShipmentStatus.BOOKING) || !committed.hasBooking(remote.id())) {
            return committed;
        }
        return labels.adopt(committed, remote.id(), send(committed, remote.id(), rate.get()));
    }

    private RemoteShipment.Postage send(Shipment shipment, String reference, Rate rate)
            throws CarrierError, InterruptedException {
        try {
            return client.buy(reference, rate);
        } catch (CarrierError error) {
            if (error.kind() != CarrierError.Kind.UNKNOWN_OUTCOME) {
                changes.apply(shipment.id(), (current, now) -> current.declined(reference));
            }
            throw error;
        } finally {
            // An instance that froze after the commit may have bought a booking that was given up long ago.
            if (!shipments.get(shipment.id()).hasBooking(reference)) {
                jobs.refundNow(shipment, reference);
            }
        }
    }

    /** Unless the answer is about an address or items that have changed since. */
    private Shipment setBack(Shipment asked, Attention why) {
        return changes.apply(asked.id(), (current, now) -> {
            boolean stillHolds = current.awaits(ShipmentStatus.BOOKING)
                    && current.consignment().isLabelledLike(asked.consignment());
            return stillHolds ? current.needing(why) : current;
        });
    }
}
