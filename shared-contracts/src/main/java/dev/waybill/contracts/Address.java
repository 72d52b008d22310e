package dev.waybill.contracts;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where a parcel goes.
 *
 * @param city empty in a country that needs none, since release 1 promised that it is never null
 * @param country an ISO 3166-1 alpha-2 code
 * @param phone the recipient's, as typed, for the carrier; text messages go to the customer's
 */
public record Address(
        @NotBlank @Size(max = 200) String name,
        @NotBlank @Size(max = 200) String street1,
        @Size(max = 200) @Nullable String street2,
        @NotNull @Size(max = 100) String city,
        @Size(max = 100) @Nullable String region,
        @Size(max = 20) @Nullable String postcode,
        @NotBlank String country,
        @Size(max = 200) @Nullable String company,
        @Size(max = 40) @Nullable String phone) {

    public Address {
        city = requireNonNullElse(city, "");
    }

    /** Without a company or a phone. */
    public Address(
            String name,
            String street1,
            @Nullable String street2,
            String city,
            @Nullable String region,
            @Nullable String postcode,
            String country) {
        this(name, street1, street2, city, region, postcode, country, null, null);
    }

    /** What is kept when its customer is erased. */
    public Address erased() {
        return new Address("Erased", "Erased", null, "Erased", null, null, country);
    }
}
