package dev.waybill.messaging.outbox;

import dev.waybill.messaging.Channels;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.Transport;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The outbox, and its relay where a service has declared its {@link Channels}. */
@AutoConfiguration
public class OutboxAutoConfiguration {

    @Bean
    Outbox outbox(JdbcClient jdbc, MessagingProperties settings) {
        return new Outbox(jdbc, settings.batchSize());
    }

    @Bean
    @ConditionalOnBean(Channels.class)
    OutboxRelay outboxRelay(Outbox outbox, Transport transport, MessagingProperties settings) {
        return new OutboxRelay(outbox, transport, settings);
    }

    @Bean
    @ConditionalOnBean(Channels.class)
    Backlog backlog(Outbox outbox, Transport transport) {
        return new Backlog(outbox, transport);
    }

    @Bean
    @ConditionalOnBean(Channels.class)
    MeterBinder outboxMetrics(Outbox outbox, OutboxRelay relay) {
        return registry -> {
            Gauge.builder("waybill.outbox.depth", outbox::depth)
                    .description("Messages that wait to be sent")
                    .register(registry);
            TimeGauge.builder("waybill.outbox.age", () -> outbox.oldestLiveAge().toMillis(), TimeUnit.MILLISECONDS)
                    .description("How long the oldest unsent message has waited, an import's apart")
                    .register(registry);
            FunctionCounter.builder("waybill.outbox.sent", relay, OutboxRelay::totalSent)
                    .description("Messages that the transport has confirmed")
                    .register(registry);
        };
    }
}
