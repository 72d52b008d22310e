package dev.waybill.orders.reconcile;

import dev.waybill.contracts.sync.Listed;
import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.outbox.Backlog;
import dev.waybill.orders.order.DeliveryLink;
import dev.waybill.orders.restore.OrdersInDoubt;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * After a restart or a restore of the database, compares at once, and again until delivery's list shows nothing that an
 * order from before has missed.
 */
@Component
class CloseGap extends BackgroundLoop {

    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final Duration PATIENCE_WITH_A_BACKLOG = Duration.ofSeconds(30);

    private final Continuity continuity;
    private final CompareParcels comparison;
    private final OrdersInDoubt inDoubt;
    private final ReconcileOrders reconcile;
    private final DeliveryLink delivery;
    private final Backlog backlog;
    private final TransactionOperations transactions;

    CloseGap(
            Continuity continuity,
            CompareParcels comparison,
            OrdersInDoubt inDoubt,
            ReconcileOrders reconcile,
            DeliveryLink delivery,
            Backlog backlog,
            TransactionOperations transactions) {
        super("close-gap", Duration.ofSeconds(1));
        this.continuity = continuity;
        this.comparison = comparison;
        this.inDoubt = inDoubt;
        this.reconcile = reconcile;
        this.delivery = delivery;
        this.backlog = backlog;
        this.transactions = transactions;
    }

    @Override
    protected void turn() {
        Footing footing = continuity.footing();
        if (footing.hasGap() && !footing.restored() && !delivery.readsPlans()) {
            // Release 1 cannot compare, and a restart must not stop holds from running out for that.
            continuity.settle(footing);
        } else if (footing.hasGap()) {
            // A restored database may have forgotten that delivery compares. If it does not, it parks a few questions.
            Duration patience =
                    backlog.explainsSilence() || !delivery.readsPlans() ? PATIENCE_WITH_A_BACKLOG : PATIENCE;
            transactions.executeWithoutResult(transaction -> comparison.startForGap(footing, patience));
        }
        pause(Duration.ofMillis(500));
    }

    /** A page names the gap only while none before it in its list has shown anything missing. */
    void check(Listed page) {
        delivery.hasShownAPlan();
        Footing footing = continuity.footing();
        if (!footing.hasGap()) {
            comparison.check(page);
            return;
        }
        // Any other list may have been asked for before the restore, and so begin too late.
        boolean ours = footing.gapUntil().equals(page.gap());
        boolean clean = comparison.checkForGap(page, ours, missed -> inDoubt.includeAnyOf(missed, footing));
        if (clean && page.last() && continuity.settle(footing) && footing.restored()) {
            Instant deliveryRestoredAt = page.restoredAt();
            if (deliveryRestoredAt != null && deliveryRestoredAt.isAfter(Objects.requireNonNull(footing.gapFrom()))) {
                inDoubt.keepOnHold(footing);
            }
            reconcile.startOnOpenOrders();
        }
    }
}
