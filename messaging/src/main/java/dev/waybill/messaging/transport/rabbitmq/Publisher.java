package dev.waybill.messaging.transport.rabbitmq;

import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.ShutdownSignalException;
import dev.waybill.messaging.Channel;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.transport.StoredMessage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes one batch at a time. A message counts as sent once it is confirmed, and was not returned. */
final class Publisher implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(Publisher.class);
    private static final int PERSISTENT = 2;

    /** From RabbitMQ 4 on, a quorum queue lets a message with a priority above 4 overtake those that wait. */
    private static final int URGENT = 5;

    private final BrokerConnection connection;
    private final com.rabbitmq.client.Channel session;
    private final Channel channel;
    private final Watchdog watchdog;
    private final NavigableMap<Long, Long> idsBySequence = new ConcurrentSkipListMap<>();
    private final Set<Long> refused = ConcurrentHashMap.newKeySet();

    private Publisher(BrokerConnection connection, Channel channel, Duration timeout) throws IOException {
        this.connection = connection;
        this.channel = channel;
        this.session = connection.openChannel();
        session.confirmSelect();
        session.addConfirmListener(
                (sequence, multiple) -> answered(sequence, multiple).clear(), this::onRejected);
        // A return comes before the confirm of the same message.
        session.addReturnListener(
                returned -> refused.add(Long.valueOf(returned.getProperties().getMessageId())));
        this.watchdog = new Watchdog(connection, timeout);
    }

    static Publisher open(BrokerConnection connection, Channel channel, Duration timeout) throws IOException {
        try {
            return new Publisher(connection, channel, timeout);
        } catch (IOException | RuntimeException e) {
            connection.cut();
            throw e;
        }
    }

    /** Returns the ids that were sent. It waits for as long as the broker says that it blocks publishers. */
    List<Long> publish(List<StoredMessage> batch) throws IOException, InterruptedException {
        refused.clear();
        watchdog.arm();
        try {
            connection.gatherWrites(true);
            for (StoredMessage stored : batch) {
                write(stored);
            }
            connection.gatherWrites(false);
            session.waitForConfirms();
        } catch (IOException | ShutdownSignalException e) {
            connection.cut();
            throw new IOException("RabbitMQ did not confirm a batch", e);
        } finally {
            watchdog.disarm();
        }
        if (!refused.isEmpty()) {
            log.warn("RabbitMQ could not queue {} messages, which stay in the outbox to be sent again", refused.size());
        }
        return batch.stream()
                .map(StoredMessage::id)
                .filter(id -> !refused.contains(id))
                .toList();
    }

    boolean isOpen() {
        return session.isOpen();
    }

    @Override
    public void close() {
        watchdog.close();
        if (watchdog.isArmed() || connection.isBlocked()) {
            connection.cut();
        } else {
            connection.close();
        }
    }

    private void write(StoredMessage stored) throws IOException {
        Message message = stored.message();
        BasicProperties properties = new BasicProperties.Builder()
                .deliveryMode(PERSISTENT)
                .contentType("application/cloudevents+json")
                .messageId(Long.toString(stored.id()))
                .correlationId(message.subject())
                .type(message.topic())
                .priority(Channel.isPrivate(message) ? URGENT : null)
                .build();
        idsBySequence.put(session.getNextPublishSeqNo(), stored.id());
        if (Channel.isPrivate(message)) {
            // Nothing can be bound to the default exchange.
            session.basicPublish("", channel.queue(), true, properties, message.body());
        } else {
            session.basicPublish(
                    channel.exchange(), message.topic(), channel.queues(message), properties, message.body());
        }
    }

    private void onRejected(long sequence, boolean multiple) {
        Map<Long, Long> rejected = answered(sequence, multiple);
        refused.addAll(rejected.values());
        rejected.clear();
    }

    private Map<Long, Long> answered(long sequence, boolean multiple) {
        return idsBySequence.subMap(multiple ? 0 : sequence, true, sequence, true);
    }
}
