package dev.waybill.servicekit.commit;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.transaction.support.TransactionOperations;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Lets concurrent requests share one transaction.
 *
 * <p>One writer takes whatever is waiting. There is no timer, so a lone request is not delayed, and batches grow by
 * themselves under load. Nobody is answered before their commit, and one bad item never fails its neighbours. Nor
 * does one that {@linkplain LockWaits waits for a locked row} hold them up.
 */
public final class SharedCommit<I, O> {

    private static final int MAX_WAITING_REQUESTS = 256;
    private static final int FULL_BATCH = 1000;
    private static final Duration MAX_WAIT = Duration.ofSeconds(10);

    private final BlockingQueue<Request> waiting = new ArrayBlockingQueue<>(MAX_WAITING_REQUESTS);
    private final BatchTransaction<I, O> transaction;
    private final Function<List<I>, List<Verdict<O>>> work;
    private final Executor writer;
    private final ToIntFunction<I> bytesOf;
    private final LockWaits lockWaits = new LockWaits();

    /** For items that are all small. */
    public SharedCommit(String name, TransactionOperations transactions, Function<List<I>, List<Verdict<O>>> work) {
        this(name, transactions, work, item -> 0);
    }

    /**
     * @param work runs in a transaction, maybe more than once, and gives a verdict for each item, in order
     * @param bytesOf roughly what the work stores for an item; a transaction ends with the one that uses up the {@link ByteBudget}
     */
    public SharedCommit(
            String name,
            TransactionOperations transactions,
            Function<List<I>, List<Verdict<O>>> work,
            ToIntFunction<I> bytesOf) {
        this.bytesOf = bytesOf;
        this.transaction = new BatchTransaction<>(transactions, work);
        this.work = work;
        var threads = new CustomizableThreadFactory(name + "-");
        // Every item in hand has a request thread waiting for it, and shutdown waits for those.
        threads.setDaemon(true);
        this.writer = Executors.newSingleThreadExecutor(threads);
    }

    /** Returns after the commit, or throws the item's {@link Refusal}. */
    public O submit(I item) {
        return submitAll(List.of(item)).get(0).orThrow();
    }

    /** Returns after the commit, or throws a {@link Refusal} if too much is waiting. */
    public List<Verdict<O>> submitAll(List<I> items) {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            // The caller commits something with the items, such as its reply, so they cannot share.
            return work.apply(items);
        }
        return lockWaits.commit(items, bytesOf(items), this::handToWriter);
    }

    private List<Verdict<O>> handToWriter(List<I> items) {
        var request = new Request(items);
        if (!waiting.offer(request)) {
            throw Refusal.overloaded();
        }
        writer.execute(this::writeWhatWaits);
        try {
            return request.verdicts.get(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException slow) {
            return withdrawOrAwait(request);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return withdrawOrAwait(request);
        } catch (ExecutionException failed) {
            throw new IllegalStateException("The writer failed", failed);
        }
    }

    private List<Verdict<O>> withdrawOrAwait(Request request) {
        if (waiting.remove(request)) {
            throw Refusal.overloaded();
        }
        return request.verdicts.join();
    }

    private void writeWhatWaits() {
        List<Request> requests = new ArrayList<>();
        List<I> items = new ArrayList<>();
        long bytes = 0;
        for (Request next; items.size() < FULL_BATCH && bytes < ByteBudget.BYTES && (next = waiting.poll()) != null; ) {
            requests.add(next);
            items.addAll(next.items);
            bytes += bytesOf(next.items);
        }
        try {
            answer(requests, runWithinBudget(items));
        } catch (RuntimeException | Error failure) {
            requests.forEach(request -> request.verdicts.completeExceptionally(failure));
        }
    }

    /** One request alone may need several transactions. */
    private List<Verdict<O>> runWithinBudget(List<I> items) {
        List<Verdict<O>> verdicts = new ArrayList<>();
        long bytes = 0;
        for (int end = 1; end <= items.size(); end++) {
            bytes += bytesOf.applyAsInt(items.get(end - 1));
            if (bytes >= ByteBudget.BYTES || end == items.size()) {
                verdicts.addAll(transaction.run(items.subList(verdicts.size(), end)));
                bytes = 0;
            }
        }
        return verdicts;
    }

    private long bytesOf(List<I> items) {
        return items.stream().mapToLong(bytesOf::applyAsInt).sum();
    }

    private void answer(List<Request> requests, List<Verdict<O>> verdicts) {
        int from = 0;
        for (Request request : requests) {
            int to = from + request.items.size();
            request.verdicts.complete(verdicts.subList(from, to));
            from = to;
        }
    }

    private final class Request {
        final List<I> items;
        final CompletableFuture<List<Verdict<O>>> verdicts = new CompletableFuture<>();

        Request(List<I> items) {
            this.items = items;
        }
    }
}
