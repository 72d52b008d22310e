package dev.waybill.messaging.jobs.engine;

import static dev.waybill.messaging.jobs.engine.Instance.A;
import static dev.waybill.messaging.jobs.engine.Instance.B;
import static dev.waybill.messaging.jobs.engine.Instance.newQueue;
import static dev.waybill.messaging.jobs.engine.Instance.numbered;
import static dev.waybill.messaging.jobs.engine.Instance.payloads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.StoredJob;
import dev.waybill.messaging.jobs.StoredJobs;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.testkit.AtOnce;
import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationHandler;
import io.micrometer.observation.ObservationRegistry;
import io.micrometer.observation.transport.ReceiverContext;
import io.micrometer.observation.transport.SenderContext;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class AddingJobsTest {

    private final String queue = newQueue();

    @Test
    void a_job_that_is_added_while_its_queue_is_deleted_brings_the_queue_back() {
        A.jobs.add(queue, NewJob.of("1"));
        A.transaction.executeWithoutResult(status -> {
            A.jobs.add(queue, NewJob.of("2"));
            B.queues.delete(queue);
        });

        A.bean(Housekeeping.class).tidy();

        assertThat(payloads(A.take(queue, 10))).containsExactly("2");
    }

    @Test
    void a_job_exists_only_if_its_transaction_commits() {
        A.transaction.executeWithoutResult(status -> {
            A.jobs.add(queue, NewJob.of("1"));
            status.setRollbackOnly();
        });
        A.transaction.executeWithoutResult(status -> A.jobs.add(queue, NewJob.of("2")));

        assertThat(payloads(B.take(queue, 10))).containsExactly("2");
    }

    @Test
    void a_waiting_job_takes_the_earlier_time_and_priority_of_its_key() {
        NewJob late =
                NewJob.of("1").dedupeKey("k").priority(9).runAt(Instant.now().plusSeconds(3600));
        A.jobs.add(queue, NewJob.of("0"));
        long id = A.jobs.add(queue, late);

        assertThat(B.jobs.add(queue, List.of(late, NewJob.of("2").dedupeKey("k").priority(1))))
                .containsExactly(id, id);

        assertThat(payloads(A.take(queue, 10))).containsExactly("1", "0");
    }

    @Test
    void a_job_waits_for_the_commit_of_whoever_merged_with_it() {
        A.jobs.add(queue, NewJob.of("1").dedupeKey("k"));

        CompletableFuture<Lease> waiting = A.transaction.execute(status -> {
            A.jobs.add(queue, NewJob.of("1").dedupeKey("k"));
            CompletableFuture<Lease> early = B.waitFor(queue);
            assertThat(early).isNotDone();
            return early;
        });

        assertThat(payloads(waiting.join())).containsExactly("1");
    }

    @Test
    void a_key_is_free_again_when_its_job_has_ended() {
        NewJob job = NewJob.of("1").dedupeKey("k");
        long done = A.jobs.add(queue, job);
        A.complete(queue, A.take(queue, 1));
        long failed = A.jobs.add(queue, job);
        A.putBack(queue, A.take(queue, 1), Outcome.failed("no"));
        long last = A.jobs.add(queue, job);

        A.stored.retry(new StoredJobs.Choice(queue, null, null, null));

        assertThat(List.of(done, failed, last)).doesNotHaveDuplicates();
        assertThat(A.list(queue)).extracting(StoredJob::id).containsExactly(last);
    }

    @Test
    void work_that_is_asked_for_during_a_run_survives_that_runs_failure() {
        NewJob job = NewJob.of("1").dedupeKey("k");
        A.jobs.add(queue, job);
        Lease first = A.take(queue, 1);
        A.jobs.add(queue, job);

        A.putBack(queue, first, Outcome.failed("no"));

        assertThat(A.take(queue, 1).jobs()).extracting(Job::attempt).containsExactly(1);
    }

    @Test
    void the_same_keys_are_added_and_completed_in_any_order_without_deadlock() {
        A.queues.create(queue);

        AtOnce.run(6, n -> {
            var random = new Random(n);
            Instance instance = n % 2 == 0 ? A : B;
            for (int round = 0; round < 25; round++) {
                List<NewJob> jobs = random.ints(20, 0, 30)
                        .mapToObj(key -> NewJob.of("1").dedupeKey("k" + key))
                        .toList();
                instance.transaction.executeWithoutResult(status -> instance.jobs.add(queue, jobs));
                instance.complete(queue, instance.take(queue, 15));
            }
            return n;
        });

        assertThat(A.list(queue)).extracting(StoredJob::dedupeKey).doesNotHaveDuplicates();
    }

    @Test
    void a_bad_job_is_refused_with_its_cause_and_adds_nothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NewJob.of("\"" + "é".repeat(128 * 1024) + "\""))
                .withMessageContaining("256 KiB");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NewJob.of("1").priority(10))
                .withMessageContaining("priority");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> A.jobs.add("a b", numbered(1)))
                .withMessageContaining("queue name");
        assertThatThrownBy(() -> A.jobs.add(queue, List.of(NewJob.of("1"), NewJob.of("{"))))
                .hasMessageContaining("type json");

        assertThat(A.queues.exists(queue)).isFalse();
    }

    @Test
    void a_handler_continues_the_trace_in_which_its_job_was_added() {
        var continued = new CompletableFuture<String>();
        var observations = ObservationRegistry.create();
        observations.observationConfig().observationHandler(new Tracer("00-trace-span-01", continued));

        try (var traced =
                Instance.with(observations, Handlers.single(WorkerSettings.of(queue), job -> Outcome.done()))) {
            Observation.createNotStarted("request", observations).observe(() -> traced.jobs.add(queue, NewJob.of("1")));

            assertThat(continued).succeedsWithin(Instance.PATIENCE).isEqualTo("00-trace-span-01");
        }
    }

    /** Does with headers what a tracing library does. */
    private record Tracer(String sent, CompletableFuture<String> received)
            implements ObservationHandler<Observation.Context> {

        @Override
        public boolean supportsContext(Observation.Context context) {
            return true;
        }

        @Override
        public void onStart(Observation.Context context) {
            if (context instanceof SenderContext<?> sender) {
                send(sender);
            } else if (context instanceof ReceiverContext<?> receiver) {
                receive(receiver);
            }
        }

        private <C> void send(SenderContext<C> context) {
            context.getSetter().set(context.getCarrier(), "traceparent", sent);
        }

        private <C> void receive(ReceiverContext<C> context) {
            received.complete(context.getGetter().get(context.getCarrier(), "traceparent"));
        }
    }
}
