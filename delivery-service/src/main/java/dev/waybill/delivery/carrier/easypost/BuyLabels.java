package dev.waybill.delivery.carrier.easypost;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.delivery.carrier.easypost.api.AddressCheck;
import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Dispatcher;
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
import java.time.Instant;
import org.springframework.stereotype.Service;

/**
 * Buys one label for a shipment, however often it is run and wherever it is cut off.
 *
 * <p>EasyPost has no idempotency key, but it sells one of its shipments only once. So that shipment's id is committed
 * before the purchase is sent, no other can be committed while it stands, and every later run starts by reading it back.
 */
@Service
class BuyLabels implements JobHandler {

    /** From this attempt on, an address that cannot be checked is taken as it is. */
    private static final int UNVERIFIED_FROM = 4;

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final Dispatcher dispatcher;
    private final Setups setups;
    private final EasyPostClient client;
    private final AskForQuotes quotes;
    private final BuyBestRate best;
    private final AdoptLabels labels;
    private final CarrierWork work;
    private final Continuity continuity;
    private final SearchPurchases purchases;
    private final EasyPostSettings settings;

    BuyLabels(
            Shipments shipments,
            ChangeShipments changes,
            Dispatcher dispatcher,
            Setups setups,
            EasyPostClient client,
            AskForQuotes quotes,
            BuyBestRate best,
            AdoptLabels labels,
            CarrierWork work,
            Continuity continuity,
            SearchPurchases purchases,
            EasyPostSettings settings) {
        this.shipments = shipments;
        this.changes = changes;
        this.dispatcher = dispatcher;
        this.setups = setups;
        this.client = client;
        this.quotes = quotes;
        this.best = best;
        this.labels = labels;
        this.work = work;
        this.continuity = continuity;
        this.purchases = purchases;
        this.settings = settings;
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
        Setup setup = setups.current();
        Method method = setup.methodOf(shipment)
                .filter(its -> its.carrier() == CarrierKind.EASYPOST)
                .orElse(null);
        if (method == null || isOutOfDate(shipment, footing.now())) {
            return outcomeOf(giveUp(shipment));
        }
        return work.attempt(
                EasyPostJobs.LABELS,
                job,
                shipment,
                () -> purchases.allowsBuying(footing)
                        ? outcomeOf(book(shipment, method, setup, job.attempt() < UNVERIFIED_FROM))
                        : CarrierWork.AFTER_THE_RESTORE);
    }

    /** Whether the methods have changed since it was queued, or it was queued by a release that asked for less. */
    private boolean isOutOfDate(Shipment shipment, Instant now) {
        return shipment.booking() == null
                && !dispatcher.current().takeUp(shipment, now).equals(shipment);
    }

    private Shipment book(Shipment shipment, Method method, Setup setup, boolean patient)
            throws CarrierError, InterruptedException {
        String standing = shipment.reference();
        try {
            Declared declared = standing == null
                    ? new Declared(method.name(), method.parcelOf(shipment).orElseThrow())
                    : null;
            RemoteShipment remote = declared == null
                    ? client.read(requireNonNull(standing))
                    : quotes.toBuy(shipment, declared.parcel(), setup, patient);
            if (remote.postage() != null && remote.postage().refunded()) {
                // Only a restore brings back a booking that was undone.
                return giveUp(shipment);
            }
            if (remote.postage() != null) {
                return labels.adopt(shipment, remote.id(), remote.postage());
            }
            if (remote.test() && isOfARealStore(shipment)) {
                return best.setBack(shipment, current -> current.needing(Reasons.testKey()));
            }
            AddressCheck check = remote.address();
            if (check.verdict() == AddressCheck.Verdict.REFUSED
                    && !shipment.handling().verification().waived()) {
                Address suggestion = check.suggestionFor(shipment.consignment().shipTo());
                return best.setBack(
                        shipment,
                        current -> current.purchase().unverified(suggestion, Reasons.badAddress(check.said())));
            }
            return best.buy(shipment, remote, method.rulesFor(shipment), declared);
        } catch (CarrierError error) {
            error.rethrowUnlessRefused();
            if (standing != null && error.isNotFound()) {
                // It was rated under a former account, where nothing more is bought.
                return changes.apply(
                        shipment.id(),
                        (current, now) -> current.hasBooking(standing) && current.label() == null
                                ? current.purchase().givenUp(now)
                                : current);
            }
            return best.setBack(shipment, current -> current.needing(Reasons.purchaseRefused(error)));
        }
    }

    /** A test label is reported delivered within minutes, and the store would close the order and tell its customer. */
    private boolean isOfARealStore(Shipment shipment) {
        String page = shipment.consignment().wishes().storePage();
        return page != null && !settings.hosts(page);
    }

    /** Has it taken up anew, once any booking is undone. */
    private Shipment giveUp(Shipment seen) {
        return changes.apply(
                seen.id(),
                (current, now) -> current.equals(seen) ? current.purchase().givenUp(now) : current);
    }

    /** One that still waits for its label has changed meanwhile. */
    private static Outcome outcomeOf(Shipment shipment) {
        return shipment.awaits(ShipmentStatus.BOOKING) ? Outcome.notFor(Duration.ZERO) : Outcome.done();
    }
}
