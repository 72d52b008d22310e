package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Channels;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.Transport;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The parked list, and the consumers where a service has {@link Channels} and a {@link MessageHandler}. */
@AutoConfiguration
public class InboxAutoConfiguration {

    @Bean
    ParkedMessages parkedMessages(JdbcClient jdbc) {
        return new ParkedMessages(jdbc);
    }

    @Bean
    ReplayParked replayParked(
            ParkedMessages parked, ObjectProvider<ReplayTarget> targets, PlatformTransactionManager transactions) {
        return new ReplayParked(parked, targets, new TransactionTemplate(transactions));
    }

    @Bean
    MeterBinder parkedMetrics(ParkedMessages parked) {
        return registry -> Gauge.builder("waybill.messages.parked", parked::count)
                .description("Messages that wait for a person to replay or discard them")
                .register(registry);
    }

    @Configuration(proxyBeanMethods = false)
    @ConditionalOnBean({Channels.class, MessageHandler.class})
    static class Consuming {

        @Bean
        ReplayTarget incomingTarget(Channels channels, MessageHandler handler) {
            return new ReplayTarget(channels.incoming().queue(), handler);
        }

        @Bean
        Inbox inbox(
                ReplayTarget incomingTarget,
                PlatformTransactionManager transactions,
                ParkedMessages parked,
                MessagingProperties settings) {
            return new Inbox(incomingTarget, new TransactionTemplate(transactions), parked, settings);
        }

        @Bean
        InboxConsumers inboxConsumers(Transport transport, Inbox inbox, MessagingProperties settings) {
            return new InboxConsumers(transport, inbox, settings);
        }

        @Bean
        MeterBinder inboxMetrics(Inbox inbox) {
            return registry -> FunctionCounter.builder("waybill.inbox.handled", inbox, Inbox::totalHandled)
                    .description("Messages whose handling has been committed")
                    .register(registry);
        }
    }
}
