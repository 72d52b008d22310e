package dev.waybill.delivery.restore;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.sync.Plans;
import dev.waybill.contracts.sync.PlansWanted;
import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.outbox.Backlog;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.events.Envelopes;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Closes a gap in the database's memory.
 *
 * <p>After a restart, the carrier's purchases and a sample of the order service's records show whether anything is
 * missing. After a restore, the order service sends every order that changed since the backup, a page at a time, and
 * only then are the carrier's labels adopted: before, a label could be judged by a plan that is out of date.
 */
@Service
public class CatchUp extends BackgroundLoop {

    private static final Duration IDLE = Duration.ofMillis(500);
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final Duration PATIENCE_WITH_A_BACKLOG = Duration.ofSeconds(30);

    private final Continuity continuity;
    private final Progress progress;
    private final CarrierRecords carrier;
    private final EndRestore end;
    private final FoundLabels found;
    private final Outbox outbox;
    private final Backlog backlog;
    private final Envelopes envelopes;
    private final TransactionOperations transactions;

    CatchUp(
            Continuity continuity,
            Progress progress,
            CarrierRecords carrier,
            EndRestore end,
            FoundLabels found,
            Outbox outbox,
            Backlog backlog,
            Envelopes envelopes,
            TransactionOperations transactions) {
        super("catch-up", Duration.ofSeconds(2));
        this.continuity = continuity;
        this.progress = progress;
        this.carrier = carrier;
        this.end = end;
        this.found = found;
        this.outbox = outbox;
        this.backlog = backlog;
        this.envelopes = envelopes;
        this.transactions = transactions;
    }

    @Override
    protected void turn() throws Exception {
        if (continuity.footing().hasGap()) {
            transactions.executeWithoutResult(transaction -> advance());
            carrier.search();
        }
        pause(IDLE);
    }

    /** Notes an answer whose plans the caller's transaction has applied. A late or repeated one counts for nothing. */
    public void heard(Plans plans) {
        progress.lock();
        Footing footing = continuity.footing();
        if (!plans.wanted().equals(questionOf(footing, progress.of(footing)))) {
            return;
        }
        if (plans.wanted().after() == null) {
            progress.sampled();
        } else {
            Instant ordersRestoredAt = plans.restoredAt();
            progress.plansHeard(
                    plans.next(),
                    ordersRestoredAt != null && ordersRestoredAt.isAfter(requireNonNull(footing.gapFrom())));
        }
        ask(footing, progress.of(footing));
    }

    /** Until it has asked a question of its own, it may be release 1, and is asked none after a mere restart. */
    public void orderServiceCompares() {
        progress.peerCompares();
    }

    private void advance() {
        progress.lock();
        Footing footing = continuity.footing();
        if (!footing.hasGap()) {
            return;
        }
        Progress.Steps steps = progress.of(footing);
        if (questionOf(footing, steps) != null) {
            ask(footing, steps);
        } else if (steps.carrierDone() && continuity.settle(footing)) {
            if (footing.restored()) {
                end.run(steps.ordersRestored());
            } else {
                found.forgetNew();
            }
        }
    }

    private void ask(Footing footing, Progress.Steps steps) {
        PlansWanted question = questionOf(footing, steps);
        // A restored database may have forgotten that the order service compares. If it does not, it parks a few
        // questions.
        boolean slow = backlog.explainsSilence() || !steps.peerCompares();
        if (question != null && progress.mayAsk(question, slow ? PATIENCE_WITH_A_BACKLOG : PATIENCE)) {
            outbox.add(List.of(envelopes.between(PlansWanted.TOPIC, footing.now(), question)));
        }
    }

    /** Null if the order service has nothing more to tell. */
    private static @Nullable PlansWanted questionOf(Footing footing, Progress.Steps steps) {
        if (!footing.hasGap()) {
            return null;
        }
        if (footing.restored()) {
            UUID after = Objects.requireNonNullElse(steps.plansAfter(), Ids.LOWEST);
            return steps.plansDone() ? null : new PlansWanted(footing.checkFrom(), footing.gapUntil(), after);
        }
        return steps.sampled() || !steps.peerCompares()
                ? null
                : new PlansWanted(footing.checkFrom(), footing.gapUntil(), null);
    }
}
