package dev.waybill.messaging.transport.rabbitmq;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.ShutdownSignalException;
import dev.waybill.messaging.Channel;
import dev.waybill.messaging.Channels;
import dev.waybill.messaging.transport.Transport;
import dev.waybill.messaging.transport.TransportReading;
import dev.waybill.messaging.transport.TransportState;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Declares both directions' exchanges and queues, so that either service may start first.
 *
 * <p>Each service also keeps an empty marker queue. When that is gone, messages may be too: either the broker was
 * erased, or a service found a queue missing and deleted both markers to say so. Queue arguments cannot be changed by
 * declaring them again, so those here are part of the contract.
 */
final class Topology implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(Topology.class);

    /** In effect none. The -1 that means so on RabbitMQ 4 discards at once on RabbitMQ 3. */
    private static final int NO_DELIVERY_LIMIT = 1_000_000_000;

    private final Broker broker;
    private final Channels channels;
    private final List<Channel> directions;
    private @Nullable BrokerConnection connection;
    private com.rabbitmq.client.@Nullable Channel session;

    Topology(Broker broker, Channels channels) {
        this.broker = broker;
        this.channels = channels;
        this.directions = List.of(channels.outgoing(), channels.incoming());
    }

    static String deadLetterQueue(Channel channel) {
        return channel.queue() + ".dead";
    }

    /** Puts back whatever is missing, and measures the two queues. */
    synchronized TransportReading declare() throws IOException {
        try {
            return declareBothDirections();
        } catch (IOException e) {
            // After a time-out it would look open until its heartbeats ran out.
            if (connection != null) {
                connection.cut();
                connection = null;
                session = null;
            }
            throw e;
        }
    }

    private TransportReading declareBothDirections() throws IOException {
        // Only here, after the markers have gone, so that no queue ever comes back unnoticed.
        if (!exists(channels.outgoing().queue()) || !exists(channels.incoming().queue())) {
            deleteMarkers();
            for (Channel channel : directions) {
                createQueue(channel);
            }
        }
        long outgoing = bind(channels.outgoing());
        long incoming = bind(channels.incoming());
        return new TransportReading(
                outgoing + incoming > 0 ? TransportState.BEHIND : TransportState.CLEAR, outgoing, incoming);
    }

    /** A full disk, or a crash while it is created, can leave a queue that exists and never takes a message. */
    synchronized void discard(String queue) throws IOException {
        log.warn("The queue {} stays down, so it is deleted and declared again", queue);
        deleteMarkers();
        session().queueDelete(queue);
    }

    private void deleteMarkers() throws IOException {
        for (Channel channel : directions) {
            session().queueDelete(marker(channel));
        }
    }

    /** A queue without a consumer does not count, so that subscribers do not wait for a service that is down. */
    synchronized boolean hasFewerWaitingThan(int messages) throws IOException {
        for (Channel channel : directions) {
            AMQP.Queue.DeclareOk queue = session().queueDeclarePassive(channel.queue());
            if (queue.getMessageCount() >= messages && queue.getConsumerCount() > 0) {
                return false;
            }
        }
        return true;
    }

    synchronized boolean hasMarker() throws IOException {
        return exists(marker(channels.incoming()));
    }

    synchronized void placeMarker() throws IOException {
        declareQueue(marker(channels.incoming()), Map.of());
    }

    @Override
    public synchronized void close() {
        if (connection != null) {
            connection.close();
        }
    }

    /** Returns the number of messages that wait. It fails if the queue has just gone. */
    private long bind(Channel channel) throws IOException {
        session().exchangeDeclare(channel.exchange(), BuiltinExchangeType.TOPIC, true);
        declareDeadLetterQueue(channel);
        for (String topic : channel.topics()) {
            session().queueBind(channel.queue(), channel.exchange(), topic);
        }
        return session().messageCount(channel.queue());
    }

    private void declareDeadLetterQueue(Channel channel) throws IOException {
        declareQueue(deadLetterQueue(channel), Map.of("x-delivery-limit", NO_DELIVERY_LIMIT));
    }

    private void createQueue(Channel channel) throws IOException {
        declareDeadLetterQueue(channel);
        declareQueue(
                channel.queue(),
                Map.of(
                        "x-delivery-limit", Transport.DELIVERY_LIMIT,
                        "x-dead-letter-exchange", "",
                        "x-dead-letter-routing-key", deadLetterQueue(channel),
                        "x-dead-letter-strategy", "at-least-once",
                        "x-overflow", "reject-publish"));
    }

    private void declareQueue(String name, Map<String, Object> arguments) throws IOException {
        Map<String, Object> quorum = new HashMap<>(arguments);
        quorum.put("x-queue-type", "quorum");
        session().queueDeclare(name, true, false, false, quorum);
    }

    private boolean exists(String queue) throws IOException {
        try {
            session().queueDeclarePassive(queue);
            return true;
        } catch (IOException e) {
            if (e.getCause() instanceof ShutdownSignalException signal
                    && signal.getReason() instanceof AMQP.Channel.Close close
                    && close.getReplyCode() == AMQP.NOT_FOUND) {
                return false;
            }
            throw e;
        }
    }

    // The broker closes a channel at any error, such as the question about a queue that is not there.
    private com.rabbitmq.client.Channel session() throws IOException {
        if (connection == null || !connection.isOpen()) {
            connection = broker.connect("topology");
        }
        if (session == null || !session.isOpen()) {
            session = connection.openChannel();
        }
        return session;
    }

    private static String marker(Channel channel) {
        return channel.queue() + ".marker";
    }
}
