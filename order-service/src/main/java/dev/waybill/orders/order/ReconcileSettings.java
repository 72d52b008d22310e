package dev.waybill.orders.order;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How long delivery may be silent before it is asked. Each question that brings no news doubles the wait.
 *
 * @param lag while it has not applied the order's last change; grows up to {@code quiet}
 * @param quiet while it is up to date and the shipment is open; grows up to a day
 */
@Validated
@ConfigurationProperties("waybill.reconcile")
record ReconcileSettings(
        @DefaultValue("20s") @DurationMin(millis = 100) Duration lag,
        @DefaultValue("15m") @DurationMin(millis = 100) Duration quiet) {

    private static final Duration LONGEST = Duration.ofDays(1);

    /** Null if nothing is awaited. */
    @Nullable
    Instant nextQuestion(Dispatch dispatch, Instant now) {
        if (!dispatch.awaitsNews()) {
            return null;
        }
        Duration doubled = (dispatch.lags() ? lag : quiet).multipliedBy(1L << Math.min(dispatch.questions(), 20));
        return now.plus(Collections.min(List.of(doubled, dispatch.lags() ? quiet : LONGEST)));
    }
}
