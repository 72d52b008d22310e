package dev.waybill.messaging.transport.rabbitmq;

import dev.waybill.messaging.Channels;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.StoredMessage;
import dev.waybill.messaging.transport.Subscription;
import dev.waybill.messaging.transport.Transport;
import dev.waybill.messaging.transport.TransportReading;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Publishes and consumes on separate connections, so that an alarm which blocks the first lets the second drain. */
final class RabbitTransport implements Transport, AutoCloseable {

    /** In a row. A queue that elects a new leader is silent for less. */
    private static final int SILENCES_OF_A_BROKEN_QUEUE = 3;

    private final AtomicInteger silences = new AtomicInteger();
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
        int before = silences.getAndSet(0);
        topology.declare();
        try {
            return RabbitSubscription.open(broker.connect("inbox"), channels.incoming(), settings.batchSize());
        } catch (SilentQueue silent) {
            if (before + 1 < SILENCES_OF_A_BROKEN_QUEUE) {
                silences.set(before + 1);
            } else {
                topology.discardIfEmpty(silent.queue());
            }
            throw silent;
        }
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
