package dev.waybill.messaging.transport.rabbitmq;

import com.rabbitmq.client.Address;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.NoOpMetricsCollector;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.boot.amqp.autoconfigure.RabbitConnectionDetails;
import org.springframework.core.task.SyncTaskExecutor;
import org.springframework.core.task.support.ExecutorServiceAdapter;

/**
 * Opens connections with the settings that Spring Boot has worked out.
 *
 * <p>They are plain connections, not Spring's cached one, because a publish that hangs in its socket can only be ended
 * by closing that socket.
 */
final class Broker {

    private static final int HEARTBEAT_SECONDS = 10;

    private final ConnectionFactory template;
    private final List<Address> addresses;
    private final String application;
    private final int timeoutMillis;

    Broker(
            ConnectionFactory template,
            List<RabbitConnectionDetails.Address> addresses,
            String application,
            Duration timeout) {
        this.template = template;
        this.addresses =
                addresses.stream().map(it -> new Address(it.host(), it.port())).toList();
        this.application = application;
        this.timeoutMillis = Math.toIntExact(timeout.toMillis());
    }

    BrokerConnection connect(String purpose) throws IOException {
        var socket = new AtomicReference<Socket>();
        ConnectionFactory factory = factory();
        factory.setSocketConfigurator(factory.getSocketConfigurator().andThen(socket::set));
        try {
            var connection = factory.newConnection(addresses, application + " " + purpose);
            return new BrokerConnection(connection, Objects.requireNonNull(socket.get()));
        } catch (TimeoutException e) {
            throw new IOException("RabbitMQ did not answer at " + addresses, e);
        }
    }

    private ConnectionFactory factory() {
        ConnectionFactory factory = template.clone();
        factory.setAutomaticRecoveryEnabled(false);
        // Consumers run on the thread that reads the socket, so one that waits for room stops the reading.
        factory.setSharedExecutor(new ExecutorServiceAdapter(new SyncTaskExecutor()));
        factory.setMetricsCollector(new NoOpMetricsCollector());
        factory.setChannelRpcTimeout(timeoutMillis);
        factory.setConnectionTimeout(Math.min(factory.getConnectionTimeout(), timeoutMillis));
        factory.setRequestedHeartbeat(Math.min(factory.getRequestedHeartbeat(), HEARTBEAT_SECONDS));
        return factory;
    }
}
