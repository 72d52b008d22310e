package dev.waybill.delivery.bench;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/** @param keptFor how long a batch that nobody works on stays its packer's */
@Validated
@ConfigurationProperties("waybill.bench")
record BenchSettings(
        @DefaultValue("1h") @DurationMin(minutes = 1) Duration keptFor) {}
