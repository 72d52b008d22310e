package dev.waybill.messaging;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How messages move, on either transport.
 *
 * @param batchSize the most messages that are sent or handled together
 * @param linger the longest pause after a batch, in which the next one fills
 * @param lease how long a batch that was taken from a table stays hidden from other instances
 * @param pollInterval how often a table is read without a wake-up
 * @param outagePause the wait between tries while the database or the transport is away
 * @param consumers the threads of one instance that handle messages
 * @param attempts how often a failing message is tried before it is parked
 * @param attemptPause the wait before its second attempt, doubled for each further one
 * @param sendTimeout how long the broker may take to confirm a batch, or to answer, before its connection is replaced
 * @param checkInterval how often the broker's queues are declared again and measured
 */
@Validated
@ConfigurationProperties("waybill.messaging")
public record MessagingProperties(
        @DefaultValue("250") @Min(1) @Max(10_000) int batchSize,
        @DefaultValue("80ms") @DurationMin(millis = 0) Duration linger,
        @DefaultValue("5s") @DurationMin(millis = 100) Duration lease,
        @DefaultValue("1s") @DurationMin(millis = 10) Duration pollInterval,
        @DefaultValue("500ms") @DurationMin(millis = 10) Duration outagePause,
        @DefaultValue("1") @Min(1) @Max(32) int consumers,
        @DefaultValue("5") @Min(1) @Max(10) int attempts,
        @DefaultValue("50ms") @DurationMin(millis = 1) Duration attemptPause,
        @DefaultValue("15s") @DurationMin(millis = 100) Duration sendTimeout,
        @DefaultValue("3s") @DurationMin(millis = 100) Duration checkInterval) {}
