package dev.waybill.orders.sms;

import dev.waybill.orders.http.WebAddress;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;
import org.springframework.validation.annotation.Validated;

/**
 * The account at the SMS provider. Without one, nothing is sent.
 *
 * @param from the sender's number or name, or a messaging service's SID
 * @param publicUrl this service's root as the provider reaches it; empty for no callbacks
 * @param settleAfter how long after a send's time-out the provider's list of messages is believed
 */
@Validated
@ConfigurationProperties("waybill.sms")
public record SmsSettings(
        @DefaultValue("") String accountSid,
        @DefaultValue("") String authToken,
        @DefaultValue("") String from,
        @DefaultValue("https://api.twilio.com") String baseUrl,
        @DefaultValue("") String publicUrl,
        @DefaultValue("1") @Min(1) @Max(1000) int perSecond,
        @DefaultValue("21:00-08:00") QuietHours quietHours,
        @DefaultValue("15s") @DurationMin(millis = 100) Duration timeout,
        @DefaultValue("45s") @DurationMin(millis = 100) Duration settleAfter) {

    public SmsSettings {
        Assert.isTrue(
                accountSid.isEmpty() || !(authToken.isEmpty() || from.isEmpty()),
                "waybill.sms.account-sid needs waybill.sms.auth-token and waybill.sms.from");
        Assert.isTrue(accountSid.matches("\\w*"), "waybill.sms.account-sid must be letters and digits");
        baseUrl = root("base-url", baseUrl);
        publicUrl = publicUrl.isEmpty() ? "" : root("public-url", publicUrl);
    }

    public boolean configured() {
        return !accountSid.isEmpty();
    }

    private static String root(String name, String url) {
        WebAddress.faultIn(url).ifPresent(fault -> {
            throw new IllegalArgumentException("waybill.sms." + name + " " + fault);
        });
        return url.replaceFirst("/+$", "");
    }

    /** Leaves out the token. */
    @Override
    public String toString() {
        return "SmsSettings for " + accountSid;
    }
}
