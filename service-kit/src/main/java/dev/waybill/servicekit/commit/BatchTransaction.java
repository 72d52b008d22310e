package dev.waybill.servicekit.commit;

import dev.waybill.messaging.Outages;
import dev.waybill.servicekit.problem.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.CannotAcquireLockException;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.transaction.support.TransactionOperations;

/** Commits a batch, and turns every way of failing into a verdict for each item. */
final class BatchTransaction<I, O> {

    private static final Logger log = LoggerFactory.getLogger(BatchTransaction.class);
    private static final int ATTEMPTS_AFTER_A_LOST_RACE = 3;

    private final TransactionOperations transactions;
    private final Function<List<I>, List<Verdict<O>>> work;

    BatchTransaction(TransactionOperations transactions, Function<List<I>, List<Verdict<O>>> work) {
        this.transactions = transactions;
        this.work = work;
    }

    List<Verdict<O>> run(List<I> items) {
        return run(items, ATTEMPTS_AFTER_A_LOST_RACE);
    }

    private List<Verdict<O>> run(List<I> items, int attemptsLeft) {
        var committing = new AtomicBoolean();
        try {
            return transactions.execute(transaction -> {
                List<Verdict<O>> verdicts = work.apply(items);
                committing.set(true);
                return verdicts;
            });
        } catch (RuntimeException failure) {
            if (committing.get()) {
                return refuseAll(items, Refusal.outcomeUnknown());
            }
            if (failure instanceof RowLocked) {
                return items.size() > 1 ? runInHalves(items) : refuseAll(items, Refusal.locked());
            }
            if (lostARace(failure) && attemptsLeft > 0) {
                return run(items, attemptsLeft - 1);
            }
            if (failure instanceof CannotAcquireLockException) {
                return refuseAll(items, Refusal.locked());
            }
            if (Outages.isDatabaseOutage(failure)) {
                return refuseAll(items, Refusal.databaseUnavailable());
            }
            return items.size() > 1 ? runInHalves(items) : giveUp(items, failure);
        }
    }

    /** Another instance stored the same key first, or holds a lock. The next attempt sees its row. */
    private static boolean lostARace(RuntimeException failure) {
        return failure instanceof DuplicateKeyException || failure instanceof ConcurrencyFailureException;
    }

    private List<Verdict<O>> runInHalves(List<I> items) {
        int middle = items.size() / 2;
        List<Verdict<O>> verdicts = new ArrayList<>(run(items.subList(0, middle)));
        verdicts.addAll(run(items.subList(middle, items.size())));
        return verdicts;
    }

    private List<Verdict<O>> giveUp(List<I> item, RuntimeException failure) {
        log.error("An item failed in a transaction of its own, and is answered with 500", failure);
        return refuseAll(item, Refusal.internalError());
    }

    private List<Verdict<O>> refuseAll(List<I> items, Refusal refusal) {
        return Collections.nCopies(items.size(), new Verdict.Refused<>(refusal));
    }
}
