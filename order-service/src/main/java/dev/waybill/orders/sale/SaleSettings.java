package dev.waybill.orders.sale;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How sales are run. All but the first apply to Redis alone.
 *
 * @param ordersPerSecond how fast one sale's winners become orders, over all instances together
 * @param batchSize the most winners in one transaction
 * @param claimAfter how long an instance may hold a batch before another takes it
 * @param linger how long Redis goes on answering for a finished sale before its keys go
 * @param consumer this instance's name in the consumer group, which should outlast a restart
 */
@Validated
@ConfigurationProperties("waybill.sales")
public record SaleSettings(
        @DefaultValue("postgres") Way admission,
        @DefaultValue("500") @Min(1) int ordersPerSecond,
        @DefaultValue("200") @Min(1) @Max(1000) int batchSize,
        @DefaultValue("5s") @DurationMin(millis = 100) Duration claimAfter,
        @DefaultValue("30s") @DurationMin(seconds = 1) Duration linger,
        @NotBlank String consumer) {

    public static final String ADMISSION = "waybill.sales.admission";

    enum Way {
        REDIS,
        POSTGRES
    }
}
