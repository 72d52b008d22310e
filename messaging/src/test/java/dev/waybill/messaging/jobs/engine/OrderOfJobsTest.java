package dev.waybill.messaging.jobs.engine;

import static dev.waybill.messaging.jobs.engine.Instance.A;
import static dev.waybill.messaging.jobs.engine.Instance.B;
import static dev.waybill.messaging.jobs.engine.Instance.ids;
import static dev.waybill.messaging.jobs.engine.Instance.newQueue;
import static dev.waybill.messaging.jobs.engine.Instance.numbered;
import static dev.waybill.messaging.jobs.engine.Instance.payloads;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.jobs.NewJob;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderOfJobsTest {

    private static final Instant PAST = Instant.parse("2020-01-01T00:00:00Z");

    private final String queue = newQueue();

    @Test
    void ten_thousand_jobs_with_one_due_time_come_out_as_they_went_in() {
        List<Long> added = A.jobs.add(
                queue, numbered(10_000).stream().map(job -> job.runAt(PAST)).toList());

        List<Long> taken = new ArrayList<>();
        for (int claim = 0; taken.size() < added.size() && claim < 100; claim++) {
            taken.addAll(ids((claim % 3 == 0 ? A : B).take(queue, 333)));
        }

        assertThat(taken).isEqualTo(added);
    }

    /** Holds the queue to a sorted list through a seeded mix of adds, claims and returns, which moves the bookmark about. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void jobs_come_out_by_priority_then_due_time_then_arrival(long seed) {
        record Expected(int priority, int second, long id) {}
        var random = new Random(seed);
        var waiting = new TreeSet<>(Comparator.comparingInt(Expected::priority)
                .thenComparingInt(Expected::second)
                .thenComparingLong(Expected::id));
        A.jobs.add(queue, NewJob.of("0").priority(0).runAt(Instant.now().plusSeconds(3600)));

        for (int step = 0; step < 150; step++) {
            if (random.nextInt(3) == 0) {
                int priority = random.nextInt(4) * 3;
                int second = random.nextInt(5);
                var jobs = Collections.nCopies(
                        1 + random.nextInt(9), NewJob.of("1").priority(priority).runAt(PAST.plusSeconds(second)));
                A.jobs.add(queue, jobs).forEach(id -> waiting.add(new Expected(priority, second, id)));
                continue;
            }
            int max = 1 + random.nextInt(3);
            List<Expected> first = waiting.stream().limit(max).toList();
            Lease lease = A.take(queue, max);
            assertThat(ids(lease)).isEqualTo(first.stream().map(Expected::id).toList());
            if (random.nextInt(4) == 0) {
                A.leases.release(queue, lease);
            } else {
                first.forEach(waiting::remove);
            }
        }
    }

    @Test
    void a_job_that_commits_late_is_not_passed_over() {
        A.queues.create(queue);

        A.transaction.executeWithoutResult(status -> {
            A.jobs.add(queue, NewJob.of("\"late\""));
            B.jobs.add(queue, numbered(100));
            assertThat(B.take(queue, 100).jobs()).hasSize(100);
        });

        assertThat(payloads(B.take(queue, 100))).containsExactly("\"late\"");
    }

    @Test
    void large_payloads_shorten_a_batch_and_none_is_lost() {
        List<Long> added = A.jobs.add(
                queue, Collections.nCopies(20, NewJob.of("\"" + "x".repeat(NewJob.MAX_PAYLOAD_BYTES - 2) + "\"")));

        assertThat(ids(A.take(queue, 1000))).isEqualTo(added.subList(0, 16));
        assertThat(ids(A.take(queue, 1000))).isEqualTo(added.subList(16, 20));
    }
}
