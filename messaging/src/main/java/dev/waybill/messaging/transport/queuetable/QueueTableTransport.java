package dev.waybill.messaging.transport.queuetable;

import dev.waybill.messaging.Cached;
import dev.waybill.messaging.Channel;
import dev.waybill.messaging.Channels;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.StoredMessage;
import dev.waybill.messaging.transport.Subscription;
import dev.waybill.messaging.transport.Transport;
import dev.waybill.messaging.transport.TransportReading;
import dev.waybill.messaging.transport.TransportState;
import java.io.IOException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends by inserting rows, which the receiver leases, handles and deletes. Notices have no audience here. */
final class QueueTableTransport implements Transport {

    private static final Logger log = LoggerFactory.getLogger(QueueTableTransport.class);

    private final QueueTable table;
    private final Channels channels;
    private final MessagingProperties settings;
    private final Cached<TransportReading> reading = new Cached<>(this::measure);

    QueueTableTransport(QueueTable table, Channels channels, MessagingProperties settings) {
        this.table = table;
        this.channels = channels;
        this.settings = settings;
    }

    @Override
    public List<Long> send(List<StoredMessage> batch) {
        Channel channel = channels.outgoing();
        List<Message> queued = batch.stream()
                .map(StoredMessage::message)
                .filter(channel::queues)
                .toList();
        if (!queued.isEmpty()) {
            table.add(channel.queue(), queued);
        }
        return batch.stream().map(StoredMessage::id).toList();
    }

    @Override
    public Subscription subscribe() throws IOException {
        return QueueTableSubscription.open(table, channels.incoming().queue(), settings);
    }

    /** A batch that is being handled is still in the table. */
    @Override
    public boolean hasRoom() {
        int most = settings.batchSize() * 3 / 2;
        return !table.holdsMoreThan(most, channels.outgoing().queue())
                && !table.holdsMoreThan(most, channels.incoming().queue());
    }

    @Override
    public TransportReading reading() {
        return reading.get();
    }

    private TransportReading measure() {
        try {
            QueueTable.Size outgoing = table.sizeOf(channels.outgoing().queue());
            QueueTable.Size incoming = table.sizeOf(channels.incoming().queue());
            TransportState state =
                    outgoing.behind() || incoming.behind() ? TransportState.BEHIND : TransportState.CLEAR;
            return new TransportReading(state, outgoing.depth(), incoming.depth());
        } catch (RuntimeException e) {
            log.debug("The queue table cannot be read", e);
            return TransportReading.AWAY;
        }
    }
}
