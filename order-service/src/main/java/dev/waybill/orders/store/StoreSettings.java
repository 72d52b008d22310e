package dev.waybill.orders.store;

import jakarta.validation.constraints.Min;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How stores are followed.
 *
 * @param pollEvery the wait between two looks at what has changed
 * @param overlap how far each poll reaches back into the last, for changes that the store was slow to show
 * @param sweepEvery the wait between two readings of all open orders
 * @param writeAgainAfter how long a write without an answer may still take effect in the store
 * @param publicUrl where a store can reach the order service, if it can
 */
@Validated
@ConfigurationProperties("waybill.stores")
public record StoreSettings(
        @DefaultValue("20s") @DurationMin(millis = 50) Duration pollEvery,
        @DefaultValue("2m") @DurationMin(seconds = 2) Duration overlap,
        @DefaultValue("10m") @DurationMin(millis = 200) Duration sweepEvery,
        @DefaultValue("30s") @DurationMin(millis = 100) Duration timeout,
        @DefaultValue("10s") Duration writeAgainAfter,
        @DefaultValue("100") @Min(1) int readsPerSecond,
        @DefaultValue("10") @Min(1) int writesPerSecond,
        @DefaultValue("") String publicUrl) {}
