package dev.waybill.servicekit.accounts;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.outbox.Backlog;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.servicekit.events.Envelopes;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import dev.waybill.servicekit.secrets.SecretBox;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Keeps the two services' rosters equal. Each tells the other all that it holds, and merges what it is told, so a
 * message may be lost, repeated or overtaken, and either database may be restored.
 */
@Service
public class CompareRosters extends BackgroundLoop {

    private static final Duration PACE = Duration.ofSeconds(1);

    private final Accounts accounts;
    private final Comparisons comparisons;
    private final Directory directory;
    private final LastUses uses;
    private final Continuity continuity;
    private final Outbox outbox;
    private final Backlog backlog;
    private final Envelopes envelopes;
    private final SecretBox box;
    private final TransactionOperations transactions;

    CompareRosters(
            Accounts accounts,
            Comparisons comparisons,
            Directory directory,
            LastUses uses,
            Continuity continuity,
            Outbox outbox,
            Backlog backlog,
            Envelopes envelopes,
            SecretBox box,
            TransactionOperations transactions) {
        super("compare-rosters", PACE);
        this.accounts = accounts;
        this.comparisons = comparisons;
        this.directory = directory;
        this.uses = uses;
        this.continuity = continuity;
        this.outbox = outbox;
        this.backlog = backlog;
        this.envelopes = envelopes;
        this.box = box;
        this.transactions = transactions;
    }

    /** In the inbox's transaction. */
    public void hear(Message message) {
        Held theirs = envelopes.read(message, SealedHeld.class).data().open(box);
        comparisons.lock();
        Roster ours = accounts.read();
        ours.learnedFrom(theirs.roster()).forEach(accounts::put);
        theirs.logOuts().stream().filter(logOut -> !ours.holds(logOut)).forEach(accounts::put);
        uses.learn(theirs.uses());
        comparisons.noteHeard(theirs);
        if (theirs.asks() != null) {
            send(continuity.footing().now(), null, theirs.asks());
        }
        directory.refreshAfterCommit();
    }

    /** In the transaction that has made a change, and holds the lock. */
    void tellOfChange() {
        ask(continuity.footing().now(), 1);
    }

    @Override
    protected void turn() {
        pause(PACE);
        if (isDue(comparisons.read())) {
            transactions.executeWithoutResult(transaction -> {
                Comparison comparison = comparisons.lock();
                if (isDue(comparison)) {
                    ask(continuity.footing().now(), comparison.unanswered() + 1);
                }
            });
        }
    }

    /** A question that may still be waiting in a queue is not repeated, unless accounts are refused meanwhile. */
    private boolean isDue(Comparison comparison) {
        Footing footing = continuity.footing();
        return comparison.isDue(directory.roster(), footing)
                && (comparison.unanswered() == 0 || comparison.inDoubt(footing) || !backlog.explainsSilence());
    }

    private void ask(Instant now, int unanswered) {
        send(now, now, null);
        comparisons.noteAsked(now, unanswered);
    }

    private void send(Instant now, @Nullable Instant asks, @Nullable Instant answers) {
        Roster ours = accounts.read();
        var held = new Held(ours.accounts(), ours.logOuts(), uses.all(), asks, answers);
        outbox.add(List.of(envelopes.between(Held.TOPIC, now, SealedHeld.of(held, box))));
    }
}
