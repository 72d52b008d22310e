package dev.waybill.peer;

import dev.waybill.contracts.CloudEvent;
import org.springframework.amqp.core.BindingBuilder;
import org.springframework.amqp.core.Declarables;
import org.springframework.amqp.core.FanoutExchange;
import org.springframework.amqp.core.Queue;
import org.springframework.amqp.core.QueueBuilder;
import org.springframework.amqp.rabbit.config.ContainerCustomizer;
import org.springframework.amqp.rabbit.listener.SimpleMessageListenerContainer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Profile;
import org.springframework.modulith.events.EventExternalizationConfiguration;
import org.springframework.modulith.events.RoutingTarget;

/** One side, by the profile {@code orders} or {@code delivery}, and with either {@code defaults} or {@code tuned}. */
@SpringBootApplication
public class PeerApplication {

    public static void main(String[] arguments) {
        SpringApplication.run(PeerApplication.class, arguments);
    }

    @Bean
    EventExternalizationConfiguration externalization(@Value("${peer.sends-to}") String exchange) {
        return EventExternalizationConfiguration.externalizing()
                .selectByType(CloudEvent.class)
                .routeAll(event -> RoutingTarget.forTarget(exchange).withoutKey())
                .build();
    }

    @Bean
    Declarables outgoing(@Value("${peer.sends-to}") String name) {
        return quorumQueue(name);
    }

    @Bean
    Declarables incoming(@Value("${peer.reads-from}") String name) {
        return quorumQueue(name);
    }

    /** Boot has no properties for these. Without them, a batch that is not full waits for a second. */
    @Bean
    @Profile("tuned")
    ContainerCustomizer<SimpleMessageListenerContainer> shortWaits() {
        return container -> {
            container.setReceiveTimeout(10);
            container.setBatchReceiveTimeout(50);
        };
    }

    private static Declarables quorumQueue(String name) {
        Queue queue = QueueBuilder.durable(name).quorum().build();
        var exchange = new FanoutExchange(name);
        return new Declarables(queue, exchange, BindingBuilder.bind(queue).to(exchange));
    }
}
