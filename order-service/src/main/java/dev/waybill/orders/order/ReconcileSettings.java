package dev.waybill.orders.order;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/**
 * How soon a lost message is found.
 *
 * @param lag how long delivery may owe an answer before it is asked; each question without news doubles the wait
 * @param quiet the longest such wait, and the time between two comparisons of all that has changed
 */
@Validated
@ConfigurationProperties("waybill.reconcile")
public record ReconcileSettings(
        @DefaultValue("20s") @DurationMin(millis = 100) Duration lag,
        @DefaultValue("15m") @DurationMin(millis = 100) Duration quiet) {

    Instant nextQuestion(int questions, Instant now) {
        return now.plus(Collections.min(List.of(lag.multipliedBy(1L << Math.min(questions, 20)), quiet)));
    }
}
