package dev.waybill.messaging.jobs.engine;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * Settings of the job queue.
 *
 * @param keepFailed how long a job stays on the failed list
 * @param pollInterval how soon a job is found when its wake-up was lost
 * @param housekeepingInterval how often old rows are deleted
 */
@Validated
@ConfigurationProperties("waybill.jobs")
record JobProperties(
        @DefaultValue("30d") @DurationMin(seconds = 1) Duration keepFailed,
        @DefaultValue("2s") @DurationMin(millis = 10) Duration pollInterval,
        @DefaultValue("1m") @DurationMin(millis = 100) Duration housekeepingInterval) {}
