package dev.waybill.messaging.jobs.engine;

import static dev.waybill.messaging.jobs.engine.Instance.A;
import static dev.waybill.messaging.jobs.engine.Instance.B;
import static dev.waybill.messaging.jobs.engine.Instance.LONG;
import static dev.waybill.messaging.jobs.engine.Instance.PATIENCE;
import static dev.waybill.messaging.jobs.engine.Instance.ids;
import static dev.waybill.messaging.jobs.engine.Instance.newQueue;
import static dev.waybill.messaging.jobs.engine.Instance.numbered;
import static dev.waybill.messaging.jobs.engine.Instance.payloads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.RateLimit;
import dev.waybill.testkit.AtOnce;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The caller waits on one instance, and its reason to wake comes from another. */
class WaitingTest {

    private final String queue = newQueue();

    @Test
    void a_new_job_ends_the_wait() {
        CompletableFuture<Lease> waiting = B.waitFor(queue);

        long id = A.jobs.add(queue, NewJob.of("1"));

        assertThat(ids(waiting.join())).containsExactly(id);
    }

    @Test
    void a_job_that_comes_due_ends_the_wait_and_no_sooner() {
        A.jobs.add(queue, NewJob.of("1").runAt(Instant.now().plusSeconds(3600)));
        CompletableFuture<Lease> waiting = B.waitFor(queue);
        Instant due = Instant.now().plusMillis(300);

        A.jobs.add(queue, NewJob.of("2").runAt(due));

        assertThat(payloads(waiting.join())).containsExactly("2");
        assertThat(Instant.now()).isAfter(due);
    }

    @Test
    void a_lease_that_is_shortened_and_ends_ends_the_wait() {
        A.jobs.add(queue, NewJob.of("1"));
        Lease lease = A.take(queue, 1);
        CompletableFuture<Lease> waiting = B.waitFor(queue);

        A.leases.renew(queue, lease.token(), ids(lease), Duration.ofMillis(100));

        assertThat(waiting.join().jobs()).extracting(Job::attempt).containsExactly(2);
    }

    @Test
    void a_resumed_queue_ends_the_wait() {
        A.queues.setPaused(queue, true);
        A.jobs.add(queue, NewJob.of("1"));
        CompletableFuture<Lease> waiting = B.waitFor(queue);
        assertThat(waiting).isNotDone();

        A.queues.setPaused(queue, false);

        assertThat(waiting.join().jobs()).hasSize(1);
    }

    @Test
    void a_lifted_rate_limit_ends_the_wait() {
        A.queues.setRateLimit(queue, new RateLimit(1, Duration.ofHours(1)));
        A.jobs.add(queue, numbered(3));
        assertThat(A.take(queue, 3).jobs()).hasSize(1);
        CompletableFuture<Lease> waiting = B.waitFor(queue);
        assertThat(waiting).isNotDone();

        A.queues.setRateLimit(queue, null);

        assertThat(waiting.join().jobs()).hasSize(2);
    }

    @Test
    void a_hold_is_begun_once_and_ends_by_itself() {
        A.jobs.add(queue, NewJob.of("1"));
        Instant before = Instant.now();

        List<Boolean> began = AtOnce.run(4, n -> A.queues.hold(queue, Duration.ofSeconds(1), "The balance is empty."));

        assertThat(B.waitFor(queue).join().jobs()).hasSize(1);
        assertThat(began).containsOnlyOnce(true);
        assertThat(Instant.now()).isAfter(before.plusSeconds(1));
        assertThat(A.status(queue).holdReason()).isNull();
    }

    @Test
    void waiting_callers_hold_no_connection_and_are_served_in_turn_under_their_own_tokens() {
        var callers = Stream.generate(() -> B.next(queue, 2, PATIENCE, LONG))
                .limit(200)
                .toList();
        await().until(() -> B.pool.getHikariPoolMXBean().getActiveConnections() == 1);

        List<Long> added = A.jobs.add(queue, numbered(400));

        List<Lease> leases = callers.stream().map(CompletableFuture::join).toList();
        assertThat(leases.stream().flatMap(lease -> ids(lease).stream())).isEqualTo(added);
        assertThat(A.leases.complete(queue, leases.get(0).token(), added))
                .containsExactlyInAnyOrderElementsOf(added.subList(0, 2));
    }

    @Test
    void a_caller_who_has_left_costs_no_job_an_attempt() {
        B.next(queue, 1, LONG, LONG).cancel(false);

        A.jobs.add(queue, NewJob.of("1"));

        assertThat(B.waitFor(queue).join().jobs()).extracting(Job::attempt).containsExactly(1);
    }

    @Test
    void a_shutdown_ends_the_wait_without_jobs() {
        CompletableFuture<Lease> waiting;
        try (Instance leaving = Instance.with()) {
            waiting = leaving.waitFor(queue);
        }

        assertThat(waiting.join().jobs()).isEmpty();
    }

    @Test
    void the_poll_finds_a_job_whose_wake_up_was_lost() {
        try (var polling = new Instance(Instance.sharedDatabase(), Map.of("waybill.jobs.poll-interval", "100ms"))) {
            A.queues.setPaused(queue, true);
            polling.jobs.add(queue, NewJob.of("1"));
            CompletableFuture<Lease> waiting = polling.waitFor(queue);

            A.jdbc.sql("update messaging.job_queues set paused = false where name = ?")
                    .param(queue)
                    .update();

            assertThat(waiting.join().jobs()).hasSize(1);
        }
    }
}
