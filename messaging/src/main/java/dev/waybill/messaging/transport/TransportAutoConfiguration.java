package dev.waybill.messaging.transport;

import dev.waybill.messaging.Channels;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** Stands behind the transports: measures the chosen one, and refuses a choice that names none. */
@AutoConfiguration
@ConditionalOnBean(Channels.class)
public class TransportAutoConfiguration {

    public static final String SETTING = "waybill.transport";

    @Bean
    @ConditionalOnMissingBean
    Transport unknownTransport(Environment environment) {
        throw new InvalidConfigurationPropertyValueException(
                SETTING, environment.getProperty(SETTING), "It must be rabbitmq or queue-table.");
    }

    @Bean
    MeterBinder transportMetrics(Transport transport) {
        return registry -> {
            Gauge.builder("waybill.transport.up", () -> transport.state() == TransportState.AWAY ? 0 : 1)
                    .description("Whether the broker or the queue table can be reached")
                    .register(registry);
            Gauge.builder("waybill.transport.queued", () -> transport.reading().outgoing())
                    .description("Messages that the transport holds for the other service")
                    .register(registry);
        };
    }
}
