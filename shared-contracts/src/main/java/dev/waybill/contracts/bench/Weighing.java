package dev.waybill.contracts.bench;

import dev.waybill.contracts.shipping.PackRequest;
import dev.waybill.contracts.shipping.RateChoice;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * A filled box.
 *
 * @param box by default its method's
 * @param weightGrams of the whole parcel; without it, the parcel keeps the label that it has
 * @param rate in place of the method's choice. A price over the method's highest is still the office's to agree to.
 */
public record Weighing(
        @Size(max = 100) @Nullable String box,
        @Min(1) @Max(PackRequest.MOST_GRAMS) @Nullable Integer weightGrams,
        @Valid @Nullable RateChoice rate) {}
