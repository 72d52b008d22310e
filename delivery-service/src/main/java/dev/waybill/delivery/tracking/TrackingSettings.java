package dev.waybill.delivery.tracking;

import jakarta.validation.constraints.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.StringUtils;
import org.springframework.validation.annotation.Validated;

/**
 * Where the customers' pages are.
 *
 * @param publicUrl the root under which customers reach {@code /track}; empty until the shop has published it
 * @param dashboardUrl stands in for it until then, for the shop's own people
 */
@Validated
@ConfigurationProperties("waybill")
record TrackingSettings(
        @DefaultValue("") @Pattern(regexp = "|" + ROOT, message = ADVICE)
        String publicUrl,

        @DefaultValue("http://localhost:8080") @Pattern(regexp = ROOT, message = ADVICE)
        String dashboardUrl) {

    private static final String ROOT = "https?://[^\\s/?#@]+(/[^\\s?#]*)?";
    private static final String ADVICE = "must be an address such as https://parcels.shop.example";

    boolean isPublished() {
        return !publicUrl.isEmpty();
    }

    String root() {
        return StringUtils.trimTrailingCharacter(isPublished() ? publicUrl : dashboardUrl, '/');
    }
}
