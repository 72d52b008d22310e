package dev.waybill.messaging.transport.rabbitmq;

import dev.waybill.messaging.Channels;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.TransportAutoConfiguration;
import org.springframework.amqp.rabbit.connection.CachingConnectionFactory;
import org.springframework.boot.amqp.autoconfigure.RabbitConnectionDetails;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** Carries messages through the broker of {@code spring.rabbitmq}, unless {@code waybill.transport} says otherwise. */
@AutoConfiguration(before = TransportAutoConfiguration.class)
@ConditionalOnBean(Channels.class)
@ConditionalOnProperty(name = TransportAutoConfiguration.SETTING, havingValue = "rabbitmq", matchIfMissing = true)
public class RabbitTransportAutoConfiguration {

    @Bean
    Broker broker(
            CachingConnectionFactory configured,
            RabbitConnectionDetails details,
            Environment environment,
            MessagingProperties settings) {
        String application = environment.getProperty("spring.application.name", "waybill");
        return new Broker(
                configured.getRabbitConnectionFactory(), details.getAddresses(), application, settings.sendTimeout());
    }

    @Bean
    Topology brokerTopology(Broker broker, Channels channels) {
        return new Topology(broker, channels);
    }

    @Bean
    BrokerWatch brokerWatch(Topology topology, ApplicationEventPublisher events, MessagingProperties settings) {
        return new BrokerWatch(topology, events, settings);
    }

    @Bean
    RabbitTransport rabbitTransport(
            Broker broker, Topology topology, BrokerWatch watch, Channels channels, MessagingProperties settings) {
        return new RabbitTransport(broker, topology, watch, channels, settings);
    }
}
