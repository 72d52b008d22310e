package dev.waybill.messaging.transport.rabbitmq;

import dev.waybill.messaging.transport.TransportAutoConfiguration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/** Leaves out Spring Boot's RabbitMQ support, health check included, where another transport is chosen. */
class UnusedBrokerFilter implements AutoConfigurationImportFilter, EnvironmentAware {

    private static final String BOOT_AMQP = "org.springframework.boot.amqp.";

    private boolean brokerIsUsed = true;

    @Override
    public void setEnvironment(Environment environment) {
        brokerIsUsed = environment
                .getProperty(TransportAutoConfiguration.SETTING, "rabbitmq")
                .equalsIgnoreCase("rabbitmq");
    }

    @Override
    public boolean[] match(@Nullable String[] classNames, AutoConfigurationMetadata metadata) {
        boolean[] keep = new boolean[classNames.length];
        for (int i = 0; i < keep.length; i++) {
            String name = classNames[i];
            keep[i] = brokerIsUsed || name == null || !name.startsWith(BOOT_AMQP);
        }
        return keep;
    }
}
