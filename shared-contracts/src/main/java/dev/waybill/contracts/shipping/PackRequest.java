package dev.waybill.contracts.shipping;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * A parcel as it was packed.
 *
 * @param box by default its method's
 * @param weightGrams of the whole parcel
 * @param rate to buy in place of the one that its method would choose
 */
public record PackRequest(
        @Size(max = 100) @Nullable String box,
        @NotNull @Min(1) @Max(PackRequest.MOST_GRAMS) Integer weightGrams,
        @Valid @Nullable RateChoice rate) {

    public static final int MOST_GRAMS = 10_000_000;
}
