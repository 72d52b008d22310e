package dev.waybill.contracts.queues;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;

/** At most {@code max} jobs start in any {@code perMs} milliseconds. */
public record QueueLimit(
        @NotNull @Min(1) @Max(1_000_000) Integer max,
        @NotNull @Min(1) @Max(86_400_000) Long perMs) {

    @Override
    public String toString() {
        return max + " in " + perMs + " ms";
    }
}
