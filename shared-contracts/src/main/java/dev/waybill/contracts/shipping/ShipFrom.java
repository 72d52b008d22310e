package dev.waybill.contracts.shipping;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where parcels leave from, and come back to.
 *
 * @param phone also given to a carrier that needs the recipient's, where the order has none
 * @param customsSigner the person who certifies customs papers; {@code name} by default
 */
public record ShipFrom(
        @NotBlank @Size(max = 200) String name,
        @NotBlank @Size(max = 200) String street1,
        @Size(max = 200) @Nullable String street2,
        @NotBlank @Size(max = 100) String city,
        @Size(max = 100) @Nullable String region,
        @Size(max = 20) @Nullable String postcode,

        @NotNull @Pattern(regexp = "[A-Z]{2}", message = "must be a two-letter code such as US")
        String country,

        @Size(max = 40) @Nullable String phone,
        @Size(max = 200) @Nullable String customsSigner) {}
