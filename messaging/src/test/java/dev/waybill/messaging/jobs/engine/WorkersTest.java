package dev.waybill.messaging.jobs.engine;

import static dev.waybill.messaging.jobs.engine.Instance.A;
import static dev.waybill.messaging.jobs.engine.Instance.PATIENCE;
import static dev.waybill.messaging.jobs.engine.Instance.newQueue;
import static dev.waybill.messaging.jobs.engine.Instance.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.RateLimit;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {

    private final String queue = newQueue();
    private final WorkerSettings settings = WorkerSettings.of(queue).backoff(Duration.ZERO, Duration.ZERO);
    private final Queue<Job> seen = new ConcurrentLinkedQueue<>();
    private final CountDownLatch gate = new CountDownLatch(1);
    private final List<Instance> instances = new ArrayList<>();

    @AfterEach
    void stopInstances() {
        gate.countDown();
        instances.forEach(Instance::close);
    }

    @Test
    void two_instances_run_every_job_once() {
        start(Handlers.single(settings.concurrency(8), this::see));
        start(Handlers.single(settings.concurrency(8), this::see));

        List<Long> ids = A.jobs.add(queue, numbered(500));

        A.awaitEmpty(queue);
        assertThat(seen.stream().map(Job::id).sorted()).isEqualTo(ids);
    }

    @Test
    void a_job_that_throws_is_tried_to_its_limit_and_its_batch_is_done() {
        List<Long> ids = A.jobs.add(queue, numbered(20));

        start(Handlers.batch(settings.maxAttempts(3), jobs -> {
            if (jobs.stream().anyMatch(job -> job.payload().equals("7"))) {
                seen.addAll(jobs.size() == 1 ? jobs : List.of());
                throw new IllegalStateException("no seven\0");
            }
            return Map.of();
        }));

        await().until(() -> A.status(queue).failed() == 1);
        assertThat(seen)
                .containsExactly(
                        new Job(ids.get(7), "7", 1, false),
                        new Job(ids.get(7), "7", 2, false),
                        new Job(ids.get(7), "7", 3, true));
        assertThat(A.list(queue))
                .singleElement()
                .satisfies(job -> assertThat(job.errors())
                        .hasSize(3)
                        .allMatch(failure -> failure.error().contains("no seven")));
    }

    @Test
    void each_job_of_a_batch_has_its_own_outcome() {
        List<Long> ids = A.jobs.add(queue, numbered(4));

        start(Handlers.batch(
                settings,
                jobs -> Map.of(
                        ids.get(1), Outcome.notFor(Duration.ofHours(1)),
                        ids.get(2), Outcome.retry("busy", Duration.ofHours(1)),
                        ids.get(3), Outcome.failed("hopeless"))));

        await().untilAsserted(() -> assertThat(A.list(queue))
                .extracting(job -> job.payload() + " " + job.status() + " " + job.attempts())
                .containsExactly("1 DELAYED 0", "2 DELAYED 1", "3 FAILED 1"));
    }

    @Test
    void a_slow_handler_keeps_its_lease() {
        start(Handlers.single(settings.lease(Duration.ofMillis(800)), this::seeAndWait));
        A.jobs.add(queue, NewJob.of("1"));
        await().until(() -> seen.size() == 1);

        assertThat(A.next(queue, 1, Duration.ofSeconds(2), Instance.LONG).join().jobs())
                .isEmpty();

        gate.countDown();
        A.awaitEmpty(queue);
        assertThat(seen).hasSize(1);
    }

    @Test
    void a_worker_takes_no_more_jobs_than_it_can_start() {
        A.jobs.add(queue, numbered(10));

        start(Handlers.single(settings.concurrency(3), this::seeAndWait));

        await().until(() -> seen.size() == 3);
        assertThat(A.take(queue, 10).jobs()).hasSize(7);
    }

    @Test
    void a_stuck_queue_of_a_family_delays_none_that_is_made_later() {
        start(Handlers.single(
                WorkerSettings.ofEach(queue + "."), job -> job.payload().equals("0") ? seeAndWait(job) : see(job)));
        A.jobs.add(queue + ".stuck", numbered(5));
        await().atMost(PATIENCE).until(() -> seen.size() == 1);

        A.jobs.add(queue + ".new", NewJob.of("1"));

        A.awaitEmpty(queue + ".new");
        assertThat(A.list(queue + ".stuck")).hasSize(5);
    }

    @Test
    void a_workers_limits_are_defaults_that_an_operator_can_override_and_restore() {
        var chosen = new RateLimit(1, Duration.ofMinutes(1));
        A.queues.setRateLimit(queue, chosen);

        start(Handlers.single(settings.maxAttempts(4).rateLimit(5, Duration.ofSeconds(1)), this::see));

        await().until(() -> A.status(queue).maxAttempts() == 4);
        assertThat(A.status(queue).rateLimit()).isEqualTo(chosen);
        A.queues.setRateLimit(queue, null);
        assertThat(A.status(queue).rateLimit()).isEqualTo(new RateLimit(5, Duration.ofSeconds(1)));
    }

    @Test
    void a_key_that_is_added_while_its_job_runs_runs_again_afterwards() {
        start(Handlers.single(settings.concurrency(4), this::seeAndWait));
        long id = A.jobs.add(queue, NewJob.of("1").dedupeKey("k"));
        await().until(() -> seen.size() == 1);

        assertThat(A.jobs.add(queue, NewJob.of("2").dedupeKey("k"))).isEqualTo(id);
        assertThat(A.take(queue, 1).jobs()).isEmpty();
        gate.countDown();

        A.awaitEmpty(queue);
        assertThat(seen).containsExactly(new Job(id, "1", 1, false), new Job(id, "1", 1, false));
    }

    @Test
    void a_shutdown_interrupts_a_long_job_and_gives_it_back_unspent() {
        Instance leaving = Instance.with(Handlers.single(settings.lease(Instance.LONG), this::seeAndWait));
        long id = A.jobs.add(queue, NewJob.of("1"));
        await().until(() -> seen.size() == 1);

        leaving.close();

        assertThat(A.take(queue, 1).jobs()).containsExactly(new Job(id, "1", 1, false));
    }

    @Test
    void two_handlers_for_one_queue_stop_the_start() {
        JobHandler all = Handlers.single(WorkerSettings.ofEach(queue), this::see);
        JobHandler one = Handlers.single(WorkerSettings.of(queue + ".a"), this::see);

        assertThatThrownBy(() -> start(all, one))
                .hasRootCauseMessage("The queue " + queue + ".a has more than one handler");
    }

    private Instance start(Object... beans) {
        Instance instance = Instance.with(beans);
        instances.add(instance);
        return instance;
    }

    private Outcome see(Job job) {
        seen.add(job);
        return Outcome.done();
    }

    private Outcome seeAndWait(Job job) throws InterruptedException {
        seen.add(job);
        gate.await();
        return Outcome.done();
    }
}
