package dev.waybill.orders.webhook;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.http.client.InetAddressFilter;
import org.springframework.validation.annotation.Validated;

/**
 * How webhooks are sent.
 *
 * @param allowedNetworks addresses or CIDR blocks that may be called although they are not public
 * @param retryAfter the wait after each failed attempt but the last
 * @param rotation how long a replaced secret still signs
 * @param retention how long a finished delivery stays in the log
 */
@Validated
@ConfigurationProperties("waybill.webhooks")
public record WebhookSettings(
        @DefaultValue List<String> allowedNetworks,
        @DefaultValue("15s") @DurationMin(millis = 100) Duration timeout,

        @DefaultValue({"5s", "30s", "5m", "30m", "2h", "6h", "14h", "24h", "24h"})
        List<Duration> retryAfter,

        @DefaultValue("24h") Duration rotation,
        @DefaultValue("30d") @DurationMin(hours = 1) Duration retention) {

    public InetAddressFilter allowedAddresses() {
        return InetAddressFilter.externalAddresses().or(allowedNetworks.toArray(String[]::new));
    }

    /** Empty after the last attempt. The jitter keeps a receiver that comes back from getting everything at once. */
    Optional<Duration> waitAfter(int attempts) {
        return retryAfter.stream()
                .skip(attempts - 1L)
                .findFirst()
                .map(wait -> wait.multipliedBy(ThreadLocalRandom.current().nextInt(90, 111))
                        .dividedBy(100));
    }
}
