package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.Outages;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.TransientDataAccessException;

/**
 * Works one queue on one instance.
 *
 * <p>It claims for all its free places at once, and stores all the outcomes that have gathered at once, so even a
 * handler of single jobs shares its commits. It never claims ahead: an urgent job is not left behind jobs that were
 * taken early. A place is free again when its outcome is stored.
 */
final class Worker {

    private static final Logger log = LoggerFactory.getLogger(Worker.class);
    private static final Duration LONGEST_WAIT = Duration.ofDays(365);
    private static final Duration FAILURE_PAUSE = Duration.ofMillis(500);

    private final String queue;
    private final Handling handling;
    private final WorkerSettings settings;
    private final NextJobs nextJobs;
    private final Leases leases;
    private final JobThreads threads;

    private final Set<Lease> inHand = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Thread> handlers = new HashSet<>();
    private final List<Finished> unstored = new ArrayList<>();
    private @Nullable CompletableFuture<Lease> asked;
    private boolean storing;
    private boolean renewing;
    private boolean failing;
    private volatile boolean stopping;

    Worker(String queue, Handling handling, NextJobs nextJobs, Leases leases, JobThreads threads) {
        this.queue = queue;
        this.handling = handling;
        this.settings = handling.settings();
        this.nextJobs = nextJobs;
        this.leases = leases;
        this.threads = threads;
    }

    private record Finished(Lease batch, Map<Long, Outcome> outcomes) {}

    synchronized void askForJobs() {
        int batches = Math.min(settings.concurrency() - inHand.size(), Leases.MAX_JOBS / settings.batchSize());
        if (!stopping && asked == null && batches > 0) {
            asked = nextJobs.next(queue, batches * settings.batchSize(), LONGEST_WAIT, settings.lease());
            var unused = asked.whenComplete(this::received);
        }
    }

    /** Takes no more jobs. Those in hand go on. */
    synchronized void stop() {
        stopping = true;
        if (asked != null) {
            asked.cancel(false);
        }
    }

    synchronized void interruptHandlers() {
        handlers.forEach(Thread::interrupt);
    }

    /** @param deadline on the clock of {@link System#nanoTime} */
    synchronized void awaitStopped(long deadline) throws InterruptedException {
        while ((asked != null || !inHand.isEmpty()) && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    private synchronized void received(@Nullable Lease lease, @Nullable Throwable failure) {
        asked = null;
        notifyAll();
        if (lease == null || lease.jobs().isEmpty()) {
            if (!stopping) {
                report("claim", failure);
                threads.workAfter(FAILURE_PAUSE, this::resume);
            }
            return;
        }
        failing = false;
        List<Job> jobs = lease.jobs();
        for (int from = 0; from < jobs.size(); from += settings.batchSize()) {
            var batch = new Lease(
                    lease.token(), List.copyOf(jobs.subList(from, Math.min(from + settings.batchSize(), jobs.size()))));
            inHand.add(batch);
            threads.work(() -> handle(batch));
        }
        planRenewal();
        askForJobs();
    }

    /** Renews first, or after a long outage the claim would take the jobs in hand for stalled ones. */
    private void resume() {
        try {
            leases.renew(queue, held(), settings.lease());
            askForJobs();
        } catch (RuntimeException stillFailing) {
            if (!stopping) {
                threads.workAfter(FAILURE_PAUSE, this::resume);
            }
        }
    }

    private void handle(Lease batch) {
        synchronized (this) {
            handlers.add(Thread.currentThread());
        }
        var finished = new Finished(batch, handling.outcomesOf(batch.jobs(), () -> stopping));
        synchronized (this) {
            handlers.remove(Thread.currentThread());
            unstored.add(finished);
            if (!storing) {
                storing = true;
                threads.work(this::storeOutcomes);
            }
        }
    }

    private void storeOutcomes() {
        for (List<Finished> gathered = gathered(); !gathered.isEmpty(); gathered = gathered()) {
            try {
                store(gathered);
            } catch (RuntimeException failure) {
                report("store the outcomes of", failure);
                if (Outages.isDatabaseOutage(failure) || failure instanceof TransientDataAccessException) {
                    threads.workAfter(FAILURE_PAUSE, this::storeOutcomes);
                    return;
                }
                // These outcomes can never be stored. Their leases end, and the jobs come back as stalled.
            }
            letGo(gathered);
        }
    }

    private synchronized List<Finished> gathered() {
        storing = !unstored.isEmpty();
        return List.copyOf(unstored);
    }

    private void store(List<Finished> gathered) {
        List<Leases.Held> done = new ArrayList<>();
        Map<Leases.Held, Outcome> notDone = new HashMap<>();
        for (Finished finished : gathered) {
            for (Leases.Held job : finished.batch().held()) {
                Outcome outcome = finished.outcomes().getOrDefault(job.id(), Outcome.done());
                if (outcome.kind() == Outcome.Kind.DONE) {
                    done.add(job);
                } else {
                    notDone.put(job, outcome);
                }
            }
        }
        int accepted = leases.complete(queue, done).size()
                + leases.putBack(queue, notDone, settings.backoff()).size();
        int refused = done.size() + notDone.size() - accepted;
        if (refused > 0) {
            log.warn("{} jobs of {} were no longer leased when they finished, so they may run again", refused, queue);
        }
    }

    private synchronized void letGo(List<Finished> stored) {
        unstored.subList(0, stored.size()).clear();
        stored.forEach(finished -> inHand.remove(finished.batch()));
        notifyAll();
        askForJobs();
    }

    private synchronized void planRenewal() {
        if (!renewing && !inHand.isEmpty()) {
            renewing = true;
            threads.workAfter(settings.lease().dividedBy(4), this::renew);
        }
    }

    private void renew() {
        try {
            leases.renew(queue, held(), settings.lease());
        } catch (RuntimeException failure) {
            report("renew", failure);
        }
        synchronized (this) {
            renewing = false;
            planRenewal();
        }
    }

    private synchronized List<Leases.Held> held() {
        return inHand.stream().flatMap(batch -> batch.held().stream()).toList();
    }

    /** Logs the first failure of a series. */
    private synchronized void report(String action, @Nullable Throwable failure) {
        if (failure != null && !failing) {
            failing = true;
            log.warn(
                    "Cannot {} jobs of {} for now: {}",
                    action,
                    queue,
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }
}
