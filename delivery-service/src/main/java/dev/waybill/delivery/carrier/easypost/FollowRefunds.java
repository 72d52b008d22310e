package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.spend.Charges;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Asks about a refund until the carrier has paid or rejected it, the less often the older it is. */
@Service
class FollowRefunds implements JobHandler {

    static final String QUEUE = "waybill.open-refunds";

    private static final int LOOKS_IN_ITS_AGE = 8;

    record OpenRefund(String reference, Instant askedAt) {}

    private final EasyPostClient client;
    private final Charges charges;
    private final CarrierWork work;
    private final DatabaseClock clock;
    private final Duration pollAfter;

    FollowRefunds(
            EasyPostClient client, Charges charges, CarrierWork work, DatabaseClock clock, EasyPostSettings settings) {
        this.client = client;
        this.charges = charges;
        this.work = work;
        this.clock = clock;
        this.pollAfter = settings.pollAfter();
    }

    @Override
    public WorkerSettings settings() {
        return work.settingsOf(QUEUE);
    }

    @Override
    public Outcome handle(Job job) throws InterruptedException {
        var open = ShipmentJobs.payloadOf(job, OpenRefund.class);
        try {
            RemoteShipment.Postage postage = client.postageOf(open.reference());
            RefundView.Status refund = postage == null ? null : postage.refund();
            if (refund != null && refund != RefundView.Status.OPEN) {
                charges.noteRefund(open.reference(), refund);
                return Outcome.done();
            }
            return Outcome.notFor(
                    pollAfter.plus(Duration.between(open.askedAt(), clock.now()).dividedBy(LOOKS_IN_ITS_AGE)));
        } catch (CarrierError error) {
            return Outcome.retry(error.summary(), pollAfter);
        }
    }
}
