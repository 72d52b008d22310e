package dev.waybill.delivery.carrier.easypost.api;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How to reach EasyPost, and how hard to work it.
 *
 * @param baseUrl the root of the API, without {@code /v2}
 * @param webhookSecret without one, callbacks are refused and parcels are followed by polling alone
 * @param labelsPerSecond over all instances; refunds and polls each get as many again
 * @param concurrency the most purchases in flight in one instance
 * @param timeout for one call
 * @param maxBackoff the longest wait before a call that failed is tried again
 * @param pollAfter how long a parcel may be quiet before EasyPost is asked about it
 * @param holdFor how long a queue rests after a fault of the whole account
 */
@Validated
@ConfigurationProperties("waybill.easypost")
public record EasyPostSettings(
        @DefaultValue("") String apiKey,

        @DefaultValue("https://api.easypost.com")
        @Pattern(regexp = "https?://[^\\s/]+(/\\S*)?", message = "must be an http or https URL")
        String baseUrl,

        @DefaultValue("") String webhookSecret,
        @DefaultValue @Valid Parcel parcel,
        @DefaultValue("5") @Min(1) @Max(10_000) int labelsPerSecond,
        @DefaultValue("200") @Min(1) @Max(1000) int concurrency,
        @DefaultValue("30s") @DurationMin(millis = 100) Duration timeout,
        @DefaultValue("10s") @DurationMin(millis = 500) Duration maxBackoff,
        @DefaultValue("4h") @DurationMin(millis = 100) Duration pollAfter,
        @DefaultValue("15s") @DurationMin(millis = 100) Duration holdFor) {

    /** The box of a parcel whose method names none. */
    public record Parcel(
            @DefaultValue("30") @Positive double lengthCm,
            @DefaultValue("20") @Positive double widthCm,
            @DefaultValue("10") @Positive double heightCm,
            @DefaultValue("150") @Positive int packagingGrams) {}

    /** How long after it was sent an unanswered purchase may still come through. */
    public Duration purchaseWindow() {
        return timeout.multipliedBy(2);
    }

    /** Whether the address is on the carrier's own host, as the stores of the sandbox are and no real store is. */
    public boolean hosts(String url) {
        String host = hostOf(url);
        return host != null && host.equalsIgnoreCase(hostOf(baseUrl));
    }

    private static @Nullable String hostOf(String url) {
        try {
            return new URI(url).getHost();
        } catch (URISyntaxException noAddress) {
            return null;
        }
    }

    @Override
    public String toString() {
        return "EasyPostSettings[" + baseUrl + "]";
    }
}
