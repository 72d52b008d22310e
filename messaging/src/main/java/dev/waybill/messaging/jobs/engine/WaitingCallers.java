package dev.waybill.messaging.jobs.engine;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/**
 * The callers of one instance who wait for one queue, first come first served.
 *
 * <p>One look at a time serves all of them with one commit. Between looks the line is only an entry in a timer. A caller
 * leaves empty-handed only after a look that began when it was already there.
 */
final class WaitingCallers {

    private static final Logger log = LoggerFactory.getLogger(WaitingCallers.class);
    private static final int MAX_CALLERS_A_LOOK = 64;
    private static final int MAX_JOBS_A_LOOK = 2 * Leases.MAX_JOBS;

    private final String queue;
    private final QueueReader reader;
    private final Leases leases;
    private final JobThreads threads;

    private final Set<Caller> callers = new LinkedHashSet<>();
    private boolean looking;
    private boolean stirred;
    private Instant earliestNews = Instant.MAX;
    private @Nullable Future<?> alarm;

    WaitingCallers(String queue, Claims claims, Leases leases, JobThreads threads) {
        this.queue = queue;
        this.reader = new QueueReader(queue, claims);
        this.leases = leases;
        this.threads = threads;
    }

    /** @param deadline on the clock of {@link System#nanoTime} */
    record Caller(Claims.Request request, long deadline, CompletableFuture<Lease> answer) {

        void sendAway() {
            answer.complete(new Lease(ThreadLocalRandom.current().nextLong(), List.of()));
        }
    }

    synchronized void join(Caller caller) {
        callers.add(caller);
        stir();
    }

    /** Jobs that are due at that time may have appeared. */
    synchronized void wake(Instant dueAt) {
        if (dueAt.isBefore(earliestNews)) {
            earliestNews = dueAt;
        }
        stir();
    }

    synchronized boolean isIdle() {
        callers.removeIf(caller -> caller.answer().isDone());
        return callers.isEmpty() && !looking;
    }

    void sendAllAway() {
        leave(present()).forEach(Caller::sendAway);
    }

    private synchronized void stir() {
        stirred = true;
        if (!looking && !isIdle()) {
            looking = true;
            threads.claim(this::look);
        }
    }

    private void look() {
        List<Caller> present = beginLook();
        Duration nextIn = Duration.ZERO;
        try {
            if (!present.isEmpty()) {
                nextIn = serve(present);
            }
        } catch (RuntimeException | Error failure) {
            leave(present).forEach(caller -> caller.answer().completeExceptionally(failure));
        } finally {
            endLook(nextIn);
        }
    }

    private synchronized List<Caller> beginLook() {
        stirred = false;
        reader.rewindTo(earliestNews);
        earliestNews = Instant.MAX;
        return present();
    }

    private @Nullable Duration serve(List<Caller> present) {
        QueueReader.Reading reading = reader.read(firstRequestsOf(present));
        List<Caller> served = leave(present.subList(0, reading.leases().size()));
        for (int i = 0; i < served.size(); i++) {
            handOver(reading.leases().get(i), served.get(i));
        }
        if (!Duration.ZERO.equals(reading.nextIn())) {
            long now = System.nanoTime();
            leave(present.stream()
                            .filter(caller -> caller.deadline() - now <= 0)
                            .toList())
                    .forEach(Caller::sendAway);
        }
        return reading.nextIn();
    }

    private static List<Claims.Request> firstRequestsOf(List<Caller> present) {
        List<Claims.Request> requests = new ArrayList<>();
        int jobs = 0;
        for (Caller caller : present) {
            jobs += caller.request().max();
            if (jobs > MAX_JOBS_A_LOOK || requests.size() == MAX_CALLERS_A_LOOK) {
                break;
            }
            requests.add(caller.request());
        }
        return requests;
    }

    private void handOver(Lease lease, Caller caller) {
        if (caller.answer().complete(lease)) {
            return;
        }
        try {
            leases.release(queue, lease);
        } catch (DataAccessException failure) {
            log.warn("Jobs of {} whose caller has left come back when their lease ends: {}", queue, failure.toString());
        }
    }

    private synchronized void endLook(@Nullable Duration nextIn) {
        looking = false;
        if (alarm != null) {
            alarm.cancel(false);
        }
        if (stirred || Duration.ZERO.equals(nextIn)) {
            stir();
        } else if (!callers.isEmpty()) {
            long now = System.nanoTime();
            Duration patience = Duration.ofNanos(callers.stream()
                    .mapToLong(caller -> caller.deadline() - now)
                    .min()
                    .orElseThrow());
            alarm = threads.after(nextIn != null && nextIn.compareTo(patience) < 0 ? nextIn : patience, this::stir);
        }
    }

    private synchronized List<Caller> present() {
        return callers.stream().filter(caller -> !caller.answer().isDone()).toList();
    }

    /** They are answered outside the lock, because an answer runs the caller's code. */
    private synchronized List<Caller> leave(List<Caller> leaving) {
        leaving.forEach(callers::remove);
        return leaving;
    }
}
