package dev.waybill.messaging.outbox;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.Linger;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.StoredMessage;
import dev.waybill.messaging.transport.Transport;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/**
 * Moves messages from the outbox to the transport, a batch at a time.
 *
 * <p>A batch is leased rather than locked, so no transaction is open while the transport works. Any number of instances
 * may relay at once. What one of them leased and never sent is taken again when the lease ends.
 */
final class OutboxRelay extends BackgroundLoop {

    /** Starts before, and stops after, everything that adds messages. */
    private static final int PHASE = -100;

    private final Outbox outbox;
    private final Transport transport;
    private final MessagingProperties settings;
    private final Linger linger;
    private final LongAdder total = new LongAdder();
    private List<StoredMessage> inHand = List.of();
    private List<Long> sent = List.of();

    OutboxRelay(Outbox outbox, Transport transport, MessagingProperties settings) {
        super("outbox-relay", settings.outagePause());
        this.outbox = outbox;
        this.transport = transport;
        this.settings = settings;
        this.linger = new Linger(settings);
    }

    @Override
    protected void turn() throws IOException, InterruptedException {
        // A batch stays in hand through an outage of the transport, which so costs the database nothing.
        if (inHand.isEmpty()) {
            claim(settings.batchSize());
        }
        if (inHand.isEmpty()) {
            outbox.commits().await(settings.pollInterval());
        } else {
            int messages = inHand.size();
            send();
            pause(linger.after(messages, System.nanoTime()));
        }
    }

    /** Sends what the last requests added, unless the transport is failing. */
    @Override
    protected void finish() throws IOException, InterruptedException {
        if (!inHand.isEmpty()) {
            return;
        }
        claim(settings.batchSize());
        if (!inHand.isEmpty()) {
            send();
            claim(0);
        }
    }

    @Override
    protected void wake() {
        outbox.commits().ring();
    }

    @Override
    public int getPhase() {
        return PHASE;
    }

    long totalSent() {
        return total.sum();
    }

    // Rows go only after the transport has confirmed them. A crash before this sends them again,
    // and the receiver ignores versions that it has seen.
    private void claim(int limit) {
        inHand = outbox.removeAndClaim(sent, limit, settings.lease());
        sent = List.of();
    }

    private void send() throws IOException, InterruptedException {
        sent = transport.send(inHand);
        inHand = List.of();
        total.add(sent.size());
    }
}
