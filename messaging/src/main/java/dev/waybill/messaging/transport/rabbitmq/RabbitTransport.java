package dev.waybill.messaging.transport.rabbitmq;

import dev.waybill.messaging.Channels;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.StoredMessage;
import dev.waybill.messaging.transport.Subscription;
import dev.waybill.messaging.transport.Transport;
import dev.waybill.messaging.transport.TransportReading;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Publishes and consumes on separate connections, so that an alarm which blocks the first lets the second drain. */
final class RabbitTransport implements Transport, AutoCloseable {

    /** A queue that elects a new leader, or reads its log after a restart, is down for less. */
    private static final int TIME_OUTS_OF_A_BROKEN_QUEUE = 6;

    private final AtomicReference<@Nullable Long> downSince = new AtomicReference<>();
    private final Broker broker;
    private final Topology topology;
    private final BrokerWatch watch;
    private final Channels channels;
    private final MessagingProperties settings;
    private volatile @Nullable Publisher publisher;

    RabbitTransport(
            Broker broker, Topology topology, BrokerWatch watch, Channels channels, MessagingProperties settings) {
        this.broker = broker;
        this.topology = topology;
        this.watch = watch;
        this.channels = channels;
        this.settings = settings;
    }

    @Override
    public synchronized List<Long> send(List<StoredMessage> batch) throws IOException, InterruptedException {
        List<Long> sent = publisher().publish(batch);
        if (sent.size() < batch.size()) {
            topology.declare();
        }
        return sent;
    }

    @Override
    public Subscription subscribe() throws IOException {
        boolean waiting = false;
        try {
            topology.declare();
            return RabbitSubscription.open(broker.connect("inbox"), channels.incoming(), settings.batchSize());
        } catch (QueueDown down) {
            waiting = !hasBeenDownForLong();
            if (!waiting) {
                topology.discard(down.queue());
            }
            throw down;
        } finally {
            if (!waiting) {
                downSince.set(null);
            }
        }
    }

    private boolean hasBeenDownForLong() {
        long now = System.nanoTime();
        Long since = downSince.compareAndExchange(null, now);
        return since != null
                && now - since
                        >= settings.sendTimeout()
                                .multipliedBy(TIME_OUTS_OF_A_BROKEN_QUEUE)
                                .toNanos();
    }

    @Override
    public boolean hasRoom() throws IOException {
        return topology.hasFewerWaitingThan(settings.batchSize() / 2 + 1);
    }

    @Override
    public TransportReading reading() {
        return watch.reading();
    }

    @Override
    public void close() {
        Publisher current = publisher;
        if (current != null) {
            current.close();
        }
    }

    private Publisher publisher() throws IOException {
        Publisher current = publisher;
        if (current == null || !current.isOpen()) {
            close();
            topology.declare();
            current = Publisher.open(broker.connect("outbox"), channels.outgoing(), settings.sendTimeout());
            publisher = current;
        }
        return current;
    }
}
