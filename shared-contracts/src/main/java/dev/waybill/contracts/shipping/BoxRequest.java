package dev.waybill.contracts.shipping;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;

/**
 * A box's outer size.
 *
 * @param grams of the empty box with its padding
 */
public record BoxRequest(
        @NotNull @Positive @Max(1000) Double lengthCm,
        @NotNull @Positive @Max(1000) Double widthCm,
        @NotNull @Positive @Max(1000) Double heightCm,
        @NotNull @Min(0) @Max(1_000_000) Integer grams) {}
