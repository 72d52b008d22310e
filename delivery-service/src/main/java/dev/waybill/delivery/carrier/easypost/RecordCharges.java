package dev.waybill.delivery.carrier.easypost;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.carrier.easypost.api.Purchases;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.spend.Charge;
import dev.waybill.delivery.spend.Charges;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Keeps the books of what EasyPost has sold and refunded. Each step is safe to repeat. */
@Service
class RecordCharges {

    private final Charges charges;
    private final Jobs jobs;
    private final DatabaseClock clock;
    private final TransactionOperations transactions;
    private final Duration pollAfter;

    RecordCharges(
            Charges charges,
            Jobs jobs,
            DatabaseClock clock,
            TransactionOperations transactions,
            EasyPostSettings settings) {
        this.charges = charges;
        this.jobs = jobs;
        this.clock = clock;
        this.transactions = transactions;
        this.pollAfter = settings.pollAfter();
    }

    /** A refund that is turned down on the spot leaves its label in use, so nothing is owed for it. */
    void record(Shipment shipment, String reference, RemoteShipment.Postage postage) {
        Booking booking = shipment.hasBooking(reference) ? shipment.booking() : null;
        Declared declared = booking == null ? null : booking.declared();
        String method = declared == null ? shipment.handling().method() : declared.method();
        record(shipment.orderId(), shipment.consignment().sequence(), method, reference, postage);
    }

    /** For a label in the carrier's list, which does not tell its method. Its shipment may be forgotten. */
    void record(Purchases.Purchase sold) {
        record(sold.tag().orderId(), sold.tag().sequence(), null, sold.id(), sold.postage());
    }

    private void record(
            UUID orderId, int sequence, @Nullable String method, String reference, RemoteShipment.Postage postage) {
        charges.add(new Charge(
                reference,
                orderId,
                sequence,
                postage.label(),
                method,
                postage.sale().cost(),
                postage.soldAt(),
                postage.pickup(),
                postage.sale().test()));
        if (postage.refunded()) {
            transactions.executeWithoutResult(transaction -> {
                RefundView.Status refund = requireNonNull(postage.refund());
                if (charges.noteRefund(reference, refund) && refund == RefundView.Status.OPEN) {
                    Instant now = clock.now();
                    jobs.add(
                            FollowRefunds.QUEUE,
                            NewJob.of(StoredJson.write(new FollowRefunds.OpenRefund(reference, now)))
                                    .dedupeKey(reference)
                                    .runAt(now.plus(pollAfter)));
                }
            });
        }
    }

    void rejected(String reference) {
        charges.noteRefund(reference, RefundView.Status.REJECTED);
    }
}
