package dev.waybill.messaging.jobs;

import java.time.Duration;
import org.springframework.util.Assert;

/** The wait after a failed attempt: {@code first}, doubled each time up to {@code max}, less up to a quarter at random. */
public record Backoff(Duration first, Duration max) {

    public static final Backoff DEFAULT = new Backoff(Duration.ofSeconds(1), Duration.ofHours(1));

    public Backoff {
        Assert.isTrue(
                !first.isNegative() && first.compareTo(max) <= 0, "A back-off must start between zero and its maximum");
    }
}
