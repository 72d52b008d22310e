package dev.waybill.delivery.carrier.easypost;

import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Timeline;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** What the carrier's jobs share: their limits, and what follows when a call fails for no fault of the parcel. */
@Component
class CarrierWork {

    private static final Logger log = LoggerFactory.getLogger(CarrierWork.class);

    /** With the default back-off, after about two minutes. */
    private static final int ATTEMPTS_BEFORE_REPORT = 20;

    /** What a job that would buy or refund does while a restored database catches up. */
    static final Outcome AFTER_THE_RESTORE = Outcome.notFor(Duration.ofSeconds(1));

    /** Calls the carrier. No transaction is open meanwhile. */
    interface Calls {
        Outcome make() throws CarrierError, InterruptedException;
    }

    private final ChangeShipments changes;
    private final Timeline timeline;
    private final Queues queues;
    private final EasyPostSettings settings;

    CarrierWork(ChangeShipments changes, Timeline timeline, Queues queues, EasyPostSettings settings) {
        this.changes = changes;
        this.timeline = timeline;
        this.queues = queues;
        this.settings = settings;
    }

    /** An outage is waited out, so these jobs never run out of attempts. The rate limit keeps their tries in bounds. */
    WorkerSettings settingsOf(String queue) {
        return WorkerSettings.of(queue)
                .concurrency(settings.concurrency())
                .rateLimit(settings.labelsPerSecond(), Duration.ofSeconds(1))
                .maxAttempts(Integer.MAX_VALUE)
                .backoff(Duration.ofMillis(500), settings.maxBackoff());
    }

    Outcome attempt(String queue, Job job, Shipment shipment, Calls calls) throws InterruptedException {
        try {
            Outcome outcome = calls.make();
            if (shipment.attention() != null) {
                changes.apply(shipment.id(), (current, now) -> current.accountRestored());
            }
            return outcome;
        } catch (CarrierError error) {
            return switch (error.kind()) {
                case EMPTY_BALANCE -> hold(queue, shipment, Reasons.emptyBalance());
                case REFUSED_KEY -> hold(queue, shipment, Reasons.refusedKey(error));
                case UNKNOWN_OUTCOME, BUSY, REFUSED -> tryLater(queue, job, shipment, error);
            };
        }
    }

    /** The job keeps its turn, so the shipment that shows the fault is among the first to find it gone. */
    private Outcome hold(String queue, Shipment shipment, Attention fault) {
        if (queues.hold(queue, settings.holdFor(), fault.reason())) {
            log.warn("{} rests for {} ms. {}", queue, settings.holdFor().toMillis(), fault.reason());
        }
        changes.reportOnce(shipment.id(), fault);
        return Outcome.notBefore(shipment.consignment().dueAt());
    }

    /** A poll that fails holds nothing up, and a parcel that stays quiet is reported as stalled. */
    private Outcome tryLater(String queue, Job job, Shipment shipment, CarrierError error) {
        if (!queue.equals(EasyPostJobs.TRACKING)) {
            timeline.noteFailedAttempt(shipment.id(), error.summary());
            if (job.attempt() >= ATTEMPTS_BEFORE_REPORT) {
                changes.reportOnce(shipment.id(), Reasons.unavailable(error));
            }
        }
        return Outcome.retry(error.summary());
    }
}
