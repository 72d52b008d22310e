package dev.waybill.messaging.jobs.engine;

import static dev.waybill.messaging.jobs.engine.Instance.A;
import static dev.waybill.messaging.jobs.engine.Instance.B;
import static dev.waybill.messaging.jobs.engine.Instance.LONG;
import static dev.waybill.messaging.jobs.engine.Instance.PATIENCE;
import static dev.waybill.messaging.jobs.engine.Instance.ids;
import static dev.waybill.messaging.jobs.engine.Instance.newQueue;
import static dev.waybill.messaging.jobs.engine.Instance.numbered;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.jobs.Backoff;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobStatus;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.RateLimit;
import dev.waybill.messaging.jobs.StoredJob;
import dev.waybill.messaging.jobs.StoredJobs;
import dev.waybill.testkit.AtOnce;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LeasesTest {

    private static final Duration SHORT = Duration.ofMillis(100);

    private final String queue = newQueue();

    @Test
    void a_worker_that_wakes_after_another_took_its_job_is_refused() {
        long id = A.jobs.add(queue, NewJob.of("1"));
        Lease frozen = A.take(queue, 1, SHORT);
        Lease second = B.next(queue, 1, PATIENCE, LONG).join();

        assertThat(A.complete(queue, frozen)).isEmpty();
        assertThat(A.putBack(queue, frozen, Outcome.failed("late"))).isEmpty();
        assertThat(A.leases.renew(queue, frozen.token(), ids(frozen), LONG)).isEmpty();
        assertThat(B.complete(newQueue(), second)).isEmpty();
        assertThat(B.complete(queue, second)).containsExactly(id);
    }

    @Test
    void of_completions_that_race_the_end_of_their_lease_no_accepted_one_runs_again() {
        List<Long> added = A.jobs.add(queue, numbered(5000));
        List<Lease> leases = Stream.generate(() -> A.take(queue, 100)).limit(50).toList();
        Set<Long> accepted = ConcurrentHashMap.newKeySet();
        Set<Long> ranAgain = ConcurrentHashMap.newKeySet();
        var over = new AtomicBoolean();
        var rival = CompletableFuture.runAsync(() -> {
            while (!over.get()) {
                ranAgain.addAll(ids(B.next(queue, 1000, SHORT, LONG).join()));
            }
        });

        AtOnce.run(10, thread -> {
            for (int n = thread; n < leases.size(); n += 10) {
                Lease lease = leases.get(n);
                A.leases.renew(queue, lease.token(), ids(lease), SHORT);
                // From 50 ms before the lease ends to 50 ms after.
                LockSupport.parkNanos(SHORT.plusMillis(2L * n - 50).toNanos());
                accepted.addAll(A.complete(queue, lease));
            }
            return thread;
        });

        await().atMost(PATIENCE).until(() -> accepted.size() + ranAgain.size() >= added.size());
        over.set(true);
        rival.join();
        assertThat(Stream.concat(accepted.stream(), ranAgain.stream()).sorted()).isEqualTo(added);
        assertThat(A.list(queue)).hasSameSizeAs(ranAgain);
    }

    @Test
    void a_job_that_stalled_to_its_limit_and_is_retried_twice_at_once_runs_once_afresh() {
        A.queues.setMaxAttempts(queue, 2);
        long id = A.jobs.add(queue, NewJob.of("1"));
        A.take(queue, 1, SHORT);
        assertThat(A.next(queue, 1, PATIENCE, SHORT).join().jobs()).containsExactly(new Job(id, "1", 2, true));
        await().until(() -> A.take(queue, 1).jobs().isEmpty() && A.status(queue).failed() == 1);
        assertThat(A.list(queue).get(0).cause()).contains("lease ended");

        var choice = new StoredJobs.Choice(queue, List.of(id), null, null);
        List<Long> retried = AtOnce.run(2, n -> (n == 0 ? A : B).stored.retry(choice));

        assertThat(retried).containsExactlyInAnyOrder(0L, 1L);
        assertThat(A.take(queue, 10).jobs()).containsExactly(new Job(id, "1", 1, false));
    }

    @Test
    void the_back_off_doubles_up_to_its_maximum_and_differs_between_jobs() {
        var backoff = new Backoff(Duration.ofHours(4), Duration.ofHours(12));
        A.jobs.add(queue, numbered(20));

        for (int hours : new int[] {4, 8, 12, 12}) {
            Instant before = Instant.now();
            A.leases.putBack(
                    queue,
                    A.take(queue, 20).held().stream().collect(toMap(job -> job, job -> Outcome.retry("no"))),
                    backoff);

            assertThat(A.list(queue))
                    .extracting(StoredJob::runAt)
                    .doesNotHaveDuplicates()
                    .allSatisfy(due -> assertThat(due)
                            .isBetween(
                                    before.plus(Duration.ofMinutes(45L * hours)),
                                    Instant.now().plus(Duration.ofHours(hours))));
            A.jdbc.sql("update messaging.jobs set run_at = now() where queue = ?")
                    .param(queue)
                    .update();
        }
    }

    @Test
    void a_job_keeps_its_last_ten_errors() {
        A.queues.setMaxAttempts(queue, 12);
        A.jobs.add(queue, NewJob.of("1"));

        for (int attempt = 1; attempt <= 12; attempt++) {
            A.putBack(queue, A.take(queue, 1), Outcome.retry("error " + attempt, Duration.ZERO));
        }

        StoredJob job = A.list(queue).get(0);
        assertThat(job.status()).isEqualTo(JobStatus.FAILED);
        assertThat(job.errors())
                .extracting(StoredJob.Failure::error)
                .hasSize(10)
                .startsWith("error 3")
                .endsWith("error 12");
    }

    @Test
    void housekeeping_fails_stalled_jobs_that_nobody_asks_for_and_forgets_old_rows() {
        A.queues.setMaxAttempts(queue, 1);
        A.queues.setRateLimit(queue, new RateLimit(10, Duration.ofMillis(1)));
        List<Long> ids = A.jobs.add(queue, numbered(2));
        A.take(queue, 2, SHORT);
        Housekeeping housekeeping = A.bean(Housekeeping.class);

        await().untilAsserted(() -> {
            housekeeping.tidy();
            assertThat(A.status(queue).failed()).isEqualTo(2);
        });
        A.jdbc.sql("update messaging.failed_jobs set failed_at = now() - interval '31 days' where id = ?")
                .param(ids.get(0))
                .update();
        housekeeping.tidy();

        assertThat(A.list(queue)).extracting(StoredJob::id).containsExactly(ids.get(1));
        assertThat(A.jdbc.sql("select count(*) from messaging.job_starts where queue = ?")
                        .param(queue)
                        .query(Long.class)
                        .single())
                .isZero();
    }
}
