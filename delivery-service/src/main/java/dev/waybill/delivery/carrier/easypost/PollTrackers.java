package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Asks about parcels that have gone quiet, as a callback can be lost. One job follows a label to its end. After a restore it also fetches a found label's file and price, and sees whether one from the backup was refunded. */
@Service
class PollTrackers implements JobHandler {

    private static final int PURCHASES_FOR_EACH_POLL = 5;

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final EasyPostClient client;
    private final AdoptLabels labels;
    private final RecordCharges charges;
    private final CarrierWork work;
    private final DatabaseClock clock;
    private final Duration pollAfter;

    PollTrackers(
            Shipments shipments,
            ChangeShipments changes,
            EasyPostClient client,
            AdoptLabels labels,
            RecordCharges charges,
            CarrierWork work,
            DatabaseClock clock,
            EasyPostSettings settings) {
        this.shipments = shipments;
        this.changes = changes;
        this.client = client;
        this.labels = labels;
        this.charges = charges;
        this.work = work;
        this.clock = clock;
        this.pollAfter = settings.pollAfter();
    }

    /** Polls come again and nobody waits for one, so on a busy machine they must leave most of it to the labels. */
    @Override
    public WorkerSettings settings() {
        WorkerSettings shared = work.settingsOf(EasyPostJobs.TRACKING);
        return shared.concurrency(Math.max(1, shared.concurrency() / PURCHASES_FOR_EACH_POLL));
    }

    @Override
    public Outcome handle(Job job) throws InterruptedException {
        var booking = ShipmentJobs.payloadOf(job, EasyPostJobs.BookingId.class);
        Shipment shipment = shipments.get(booking.shipmentId());
        boolean lacksFile = labels.lacksFile(shipment, booking.reference());
        if (!shipment.hasBooking(booking.reference()) || (shipment.status().isClosed() && !lacksFile)) {
            return Outcome.done();
        }
        Instant quietFrom = shipments.waitingSince(shipment.id()).plus(pollAfter);
        if (!lacksFile && shipment.attention() == null && quietFrom.isAfter(clock.now())) {
            return Outcome.notBefore(quietFrom);
        }
        return work.attempt(EasyPostJobs.TRACKING, job, shipment, () -> {
            RemoteShipment.Postage postage = client.postageOf(booking.reference());
            if (postage == null) {
                return Outcome.notFor(pollAfter);
            }
            if (shipment.sale() == null || postage.refunded()) {
                charges.record(shipment, booking.reference(), postage);
            }
            Shipment tracked = changes.apply(shipment.id(), (current, now) -> {
                Shipment moved = postage.applyTo(current, booking.reference());
                return postage.refunded() && moved.needs(Cause.RESTORED)
                        ? moved.purchase().undone(booking.reference(), now)
                        : moved;
            });
            if (lacksFile) {
                labels.fetchFile(shipment, booking.reference(), postage);
            }
            return tracked.status().isClosed() ? Outcome.done() : Outcome.notFor(pollAfter);
        });
    }
}
