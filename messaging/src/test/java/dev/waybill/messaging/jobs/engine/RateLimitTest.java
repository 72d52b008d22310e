package dev.waybill.messaging.jobs.engine;

import static dev.waybill.messaging.jobs.engine.Instance.A;
import static dev.waybill.messaging.jobs.engine.Instance.B;
import static dev.waybill.messaging.jobs.engine.Instance.LONG;
import static dev.waybill.messaging.jobs.engine.Instance.PATIENCE;
import static dev.waybill.messaging.jobs.engine.Instance.newQueue;
import static dev.waybill.messaging.jobs.engine.Instance.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.RateLimit;
import dev.waybill.messaging.jobs.StoredJob;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Scale;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RateLimitTest {

    private static final Duration SECOND = Duration.ofSeconds(1);

    private final String queue = newQueue();

    @Test
    void a_flood_just_before_a_second_ends_puts_no_more_than_the_limit_in_any_second() {
        int seconds = Scale.of(3, 20);
        A.queues.setRateLimit(queue, new RateLimit(10, SECOND));
        A.jobs.add(queue, NewJob.of("1"));
        A.take(queue, 100);
        Instant flood = Instant.now().plusMillis(900);
        A.jobs.add(
                queue,
                numbered(10 * seconds + 50).stream()
                        .map(job -> job.runAt(flood))
                        .toList());
        var taken = new AtomicInteger();

        AtOnce.run(4, n -> {
            while (taken.get() < 10 * seconds) {
                taken.addAndGet((n % 2 == 0 ? A : B)
                        .next(queue, 100, PATIENCE, LONG)
                        .join()
                        .jobs()
                        .size());
            }
            return n;
        });

        // Every lease is as long as the others, so they end as far apart as they began.
        List<Instant> starts = A.list(queue).stream()
                .map(StoredJob::leasedUntil)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        for (int i = 10; i < starts.size(); i++) {
            assertThat(Duration.between(starts.get(i - 10), starts.get(i))).isGreaterThan(SECOND);
        }
        assertThat(starts.size()
                        / (Duration.between(starts.get(0), starts.get(starts.size() - 1))
                                        .toMillis()
                                / 1000.0))
                .isGreaterThan(9);
    }

    @Test
    void claims_at_once_on_two_instances_share_the_limit() {
        A.queues.setRateLimit(queue, new RateLimit(25, Duration.ofHours(1)));
        A.jobs.add(queue, numbered(200));

        List<Integer> taken =
                AtOnce.run(20, n -> (n % 2 == 0 ? A : B).take(queue, 3).jobs().size());
        A.bean(Housekeeping.class).tidy();

        assertThat(taken.stream().mapToInt(Integer::intValue).sum()).isEqualTo(25);
        assertThat(A.take(queue, 1).jobs()).isEmpty();
    }
}
