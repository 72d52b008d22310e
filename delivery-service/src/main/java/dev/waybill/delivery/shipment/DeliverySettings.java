package dev.waybill.delivery.shipment;

import dev.waybill.contracts.shipping.CarrierKind;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.time.Duration;
import java.util.List;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How a shop ships.
 *
 * @param carrier who labels the shipments that no method takes
 * @param stalledAfter how long a parcel may go without news before it needs attention
 */
@Validated
@ConfigurationProperties("waybill")
public record DeliverySettings(
        @DefaultValue("own-fleet") CarrierKind carrier,
        @Valid @Nullable ShipFrom shipFrom,
        @DefaultValue("7d") @DurationMin(seconds = 1) Duration stalledAfter,
        @DefaultValue Labels label,
        @DefaultValue Pick pick) {

    /** Where parcels leave from, until a person edits that. */
    public record ShipFrom(
            @NotBlank String name,
            @NotBlank String street1,
            @Nullable String street2,
            @NotBlank String city,
            @Nullable String region,
            @Nullable String postcode,

            @NotNull @Pattern(regexp = "[A-Z]{2}", message = "must be a two-letter code such as US")
            String country,

            @Nullable String phone) {}

    /** Paths of TrueType files, for characters that the built-in font lacks. */
    public record Labels(@DefaultValue List<String> fonts) {}

    /** Whether the {@code pick} queue gets a job for each label. */
    public record Pick(boolean enabled) {}
}
