package dev.waybill.messaging.jobs;

import java.time.Duration;
import org.springframework.util.Assert;

/** At most {@code max} jobs of a queue start in any span of {@code per}, over all instances together. */
public record RateLimit(int max, Duration per) {

    public RateLimit {
        Assert.isTrue(max >= 1 && per.toMillis() >= 1, "A rate limit needs at least one job in at least a millisecond");
    }
}
