package dev.waybill.servicekit.events;

import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.propagation.Propagator;
import io.opentelemetry.api.OpenTelemetry;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;

/** Spring Boot's own disabled SDK exports nothing but still records every span, so every order would carry a trace. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnBooleanProperty(name = "management.opentelemetry.enabled", havingValue = false)
class TracingOff {

    @Bean
    OpenTelemetry noTelemetry() {
        return OpenTelemetry.noop();
    }

    @Bean
    Tracer noTracer() {
        return Tracer.NOOP;
    }

    /** Else every request's headers would be searched for a trace to continue. */
    @Bean
    @Primary
    Propagator noPropagation() {
        return Propagator.NOOP;
    }
}
