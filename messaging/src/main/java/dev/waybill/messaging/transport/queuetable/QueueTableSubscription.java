package dev.waybill.messaging.transport.queuetable;

import dev.waybill.messaging.Doorbell;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.Delivery;
import dev.waybill.messaging.transport.Subscription;
import dev.waybill.messaging.transport.Transport;
import dev.waybill.messaging.transport.queuetable.QueueTable.Claimed;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Leases batches from the queue table. An acknowledgement travels with the next claim, which saves a commit. */
final class QueueTableSubscription implements Subscription {

    private final QueueTable table;
    private final String queue;
    private final Doorbell arrivals;
    private final MessagingProperties settings;
    private final List<Long> inHand = new ArrayList<>();
    private final List<Long> done = new ArrayList<>();

    QueueTableSubscription(QueueTable table, String queue, Doorbell arrivals, MessagingProperties settings) {
        this.table = table;
        this.queue = queue;
        this.arrivals = arrivals;
        this.settings = settings;
    }

    @Override
    public List<Delivery> receive() throws InterruptedException {
        List<Claimed> batch = table.removeAndClaim(queue, done, settings.batchSize());
        done.clear();
        if (batch.isEmpty()) {
            arrivals.await(Duration.ofMillis(50));
        }
        batch.forEach(claimed -> inHand.add(claimed.stored().id()));
        return batch.stream().map(QueueTableSubscription::delivery).toList();
    }

    @Override
    public void acknowledge() {
        done.addAll(inHand);
        inHand.clear();
    }

    @Override
    public void close() {
        if (!done.isEmpty()) {
            table.removeAndClaim(queue, done, 0);
        }
    }

    private static Delivery delivery(Claimed claimed) {
        return new Delivery(claimed.stored().message(), claimed.deliveries() > Transport.DELIVERY_LIMIT);
    }
}
