package dev.waybill.servicekit.accounts;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Keeps the roster in memory, so that no request reads the database for it. */
@Component
public class Directory extends BackgroundLoop implements SmartInitializingSingleton {

    private static final Duration PACE = Duration.ofSeconds(1);

    private record Reading(Roster roster, @Nullable UUID revision, boolean inDoubt) {}

    private final Accounts accounts;
    private final Comparisons comparisons;
    private final Continuity continuity;
    private final LastUses uses;
    private final Object refreshing = new Object();
    private volatile Reading reading = new Reading(new Roster(List.of(), List.of()), null, true);

    Directory(Accounts accounts, Comparisons comparisons, Continuity continuity, LastUses uses) {
        super("directory", PACE);
        this.accounts = accounts;
        this.comparisons = comparisons;
        this.continuity = continuity;
        this.uses = uses;
    }

    /** At most a second old. */
    public Roster roster() {
        return reading.roster();
    }

    /** For letting somebody in. After a restore it is refused, until the other service has said what it knows. */
    public Roster trusted() {
        Reading now = reading;
        if (now.inDoubt()) {
            throw restoring();
        }
        return now.roster();
    }

    public void refresh() {
        synchronized (refreshing) {
            Comparison stored = comparisons.read();
            Roster roster = stored.revision().equals(reading.revision()) ? reading.roster() : accounts.read();
            // The footing comes last, so that a roster from a restored database is never taken for a sound one.
            reading = new Reading(roster, stored.revision(), stored.inDoubt(continuity.footing()));
        }
    }

    @Override
    public void afterSingletonsInstantiated() {
        refresh();
    }

    @Override
    protected void turn() {
        pause(PACE);
        refresh();
        uses.store();
    }

    void refreshAfterCommit() {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                if (status == STATUS_COMMITTED) {
                    refresh();
                }
            }
        });
    }

    static Refusal restoring() {
        return Refusal.unavailable(
                "restoring",
                "The database was restored from a backup, and stored accounts and keys wait until the other service has"
                        + " said which were removed since. Those in the settings work.");
    }
}
