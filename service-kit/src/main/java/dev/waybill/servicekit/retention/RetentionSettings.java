package dev.waybill.servicekit.retention;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How long records are kept.
 *
 * @param personalData a closed order is erased this long after it was placed; null keeps it
 */
@Validated
@ConfigurationProperties("waybill.retention")
public record RetentionSettings(
        @DurationMin(days = 1) @Nullable Duration personalData,
        @DefaultValue("400d") @DurationMin(days = 1) Duration audit) {}
