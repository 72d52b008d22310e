package dev.waybill.contracts.shipping;

import dev.waybill.contracts.Money;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * The service that a person wants for a parcel.
 *
 * @param price the one that they saw, and agree to even if it is over the method's highest
 */
public record RateChoice(
        @NotBlank @Size(max = 100) String carrier,
        @NotBlank @Size(max = 100) String service,
        @Valid @Nullable Money price) {}
