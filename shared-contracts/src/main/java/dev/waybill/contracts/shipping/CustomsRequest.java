package dev.waybill.contracts.shipping;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Customs data for one parcel. What is left out stays as it is.
 *
 * @param exportCode such as {@code AES X20260101123456}
 */
public record CustomsRequest(
        @NotNull @Size(max = 2000) List<@NotNull @Valid Entry> items,
        @Size(min = 1, max = 50) @Nullable String exportCode) {

    /**
     * One product.
     *
     * @param weightGrams of one unit
     * @param unitValue a decimal, in the order's currency
     */
    public record Entry(
            @NotBlank @Size(max = 200) String sku,

            @Pattern(regexp = "\\d([. ]?\\d){5,11}", message = "must have 6 to 12 digits, such as 6109.10") @Nullable
            String hsCode,

            @Pattern(regexp = "[A-Z]{2}", message = "must be a two-letter code such as US") @Nullable
            String originCountry,

            @Min(1) @Max(PackRequest.MOST_GRAMS) @Nullable Integer weightGrams,

            @Pattern(
                    regexp = "(?=.*[1-9])\\d{1,12}(\\.\\d{1,6})?",
                    message = "must be a decimal above 0, such as 12.50")
            @Nullable
            String unitValue) {}
}
