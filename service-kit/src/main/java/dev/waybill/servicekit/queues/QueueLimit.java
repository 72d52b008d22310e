package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.RateLimit;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A rate limit as the API spells it: at most {@code max} jobs start in any {@code perMs} milliseconds. */
record QueueLimit(
        @NotNull @Min(1) @Max(1_000_000) Integer max,
        @NotNull @Min(1) @Max(86_400_000) Long perMs) {

    static @Nullable QueueLimit of(@Nullable RateLimit limit) {
        return limit == null ? null : new QueueLimit(limit.max(), limit.per().toMillis());
    }

    RateLimit toRateLimit() {
        return new RateLimit(max, Duration.ofMillis(perMs));
    }

    @Override
    public String toString() {
        return max + " in " + perMs + " ms";
    }
}
