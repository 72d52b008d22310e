package dev.waybill.servicekit.queues;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.waybill.contracts.queues.QueueLimit;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.RateLimit;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A field that is left out stays as it is, and one that is null goes back to its default. A record cannot tell which. */
final class QueueChange {

    @JsonProperty
    private @Nullable Boolean paused;

    @JsonProperty
    @Min(1)
    @Max(1000)
    private @Nullable Integer maxAttempts;

    @JsonProperty
    @Valid
    private @Nullable QueueLimit rateLimit;

    private boolean hasMaxAttempts;
    private boolean hasRateLimit;

    @JsonProperty
    void setPaused(@Nullable Boolean paused) {
        this.paused = Boolean.TRUE.equals(paused);
    }

    @JsonProperty
    void setMaxAttempts(@Nullable Integer maxAttempts) {
        this.maxAttempts = maxAttempts;
        hasMaxAttempts = true;
    }

    @JsonProperty
    void setRateLimit(@Nullable QueueLimit rateLimit) {
        this.rateLimit = rateLimit;
        hasRateLimit = true;
    }

    /** Returns what it did, for the audit log. */
    String applyTo(Queues queues, String queue) {
        var done = new StringJoiner("; ");
        queues.create(queue);
        if (paused != null) {
            queues.setPaused(queue, paused);
            done.add(paused ? "paused" : "resumed");
            if (!paused) {
                queues.endHold(queue);
            }
        }
        if (hasMaxAttempts) {
            queues.setMaxAttempts(queue, maxAttempts);
            done.add("attempts: " + Objects.toString(maxAttempts, "default"));
        }
        if (hasRateLimit) {
            queues.setRateLimit(
                    queue,
                    rateLimit == null ? null : new RateLimit(rateLimit.max(), Duration.ofMillis(rateLimit.perMs())));
            done.add("rate limit: " + Objects.toString(rateLimit, "default"));
        }
        return done.toString();
    }
}
