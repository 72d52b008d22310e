package dev.waybill.messaging.transport.rabbitmq;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.ChannelContinuationTimeoutException;
import com.rabbitmq.client.ShutdownSignalException;
import dev.waybill.messaging.Channel;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.transport.ReceivedMessage;
import dev.waybill.messaging.transport.Subscription;
import dev.waybill.messaging.transport.rabbitmq.Arrivals.Arrival;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Consumes a queue and its dead letters as raw bytes.
 *
 * <p>A batch is whatever has arrived while the last one was handled. Spring's listener container would instead wait for
 * a full batch or a time-out, which delays a lone message.
 */
final class RabbitSubscription implements Subscription {

    private static final Duration WAIT = Duration.ofMillis(200);

    private final BrokerConnection connection;
    private final com.rabbitmq.client.Channel session;
    private final int batchSize;
    private final Arrivals arrivals = new Arrivals();
    private volatile boolean cancelled;
    private long lastTag;

    private RabbitSubscription(BrokerConnection connection, int batchSize) throws IOException {
        this.connection = connection;
        this.session = connection.openChannel();
        this.batchSize = batchSize;
    }

    static RabbitSubscription open(BrokerConnection connection, Channel channel, int batchSize) throws IOException {
        try {
            var subscription = new RabbitSubscription(connection, batchSize);
            // One dead letter always has room, so no reply of the broker can be stuck behind messages that have none.
            subscription.consume(Topology.deadLetterQueue(channel), 1, true);
            subscription.consume(channel.queue(), batchSize, false);
            return subscription;
        } catch (IOException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    @Override
    public List<ReceivedMessage> receive() throws IOException, InterruptedException {
        if (!session.isOpen()) {
            throw new IOException("The connection to RabbitMQ is closed", session.getCloseReason());
        }
        List<ReceivedMessage> batch = new ArrayList<>();
        for (Arrival arrival : arrivals.take(batchSize, WAIT)) {
            batch.add(arrival.received());
            lastTag = arrival.tag();
        }
        if (batch.isEmpty() && cancelled) {
            throw new IOException("RabbitMQ cancelled the subscription, as it does when a queue is deleted");
        }
        return batch;
    }

    @Override
    public void acknowledge() throws IOException {
        try {
            session.basicAck(lastTag, true);
        } catch (ShutdownSignalException e) {
            throw new IOException("The connection to RabbitMQ is closed", e);
        }
    }

    @Override
    public void close() {
        arrivals.close();
        connection.close();
    }

    private void consume(String queue, int prefetch, boolean exhausted) throws IOException {
        session.basicQos(prefetch);
        try {
            session.basicConsume(
                    queue,
                    false,
                    (consumer, raw) -> arrivals.add(arrival(raw, exhausted)),
                    consumer -> cancelled = true);
        } catch (ChannelContinuationTimeoutException timeout) {
            throw new QueueDown(queue, timeout);
        } catch (IOException e) {
            throw isTheBrokersOwnFault(e) ? new QueueDown(queue, e) : e;
        }
    }

    private static boolean isTheBrokersOwnFault(IOException failure) {
        return failure.getCause() instanceof ShutdownSignalException signal
                && signal.getReason() instanceof AMQP.Connection.Close close
                && close.getReplyCode() == AMQP.INTERNAL_ERROR;
    }

    private static Arrival arrival(com.rabbitmq.client.Delivery raw, boolean exhausted) {
        // Dead-lettering replaces the routing key, so the topic also travels as the type.
        String topic = Objects.requireNonNullElse(
                raw.getProperties().getType(), raw.getEnvelope().getRoutingKey());
        String subject = Objects.requireNonNullElse(raw.getProperties().getCorrelationId(), "");
        var received = new ReceivedMessage(new Message(topic, subject, raw.getBody()), exhausted);
        return new Arrival(raw.getEnvelope().getDeliveryTag(), received);
    }
}
