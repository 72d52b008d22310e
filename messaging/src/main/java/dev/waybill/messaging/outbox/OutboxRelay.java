package dev.waybill.messaging.outbox;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.Linger;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.StoredMessage;
import dev.waybill.messaging.transport.Transport;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Moves messages from the outbox to the transport, a batch at a time.
 *
 * <p>A batch is leased rather than locked, so no transaction is open while the transport works. Any number of instances
 * may relay at once. What one of them leased and never sent is taken again when the lease ends.
 */
final class OutboxRelay extends BackgroundLoop {

    /** Starts before, and stops after, everything that adds messages. */
    private static final int PHASE = -100;

    private static final Duration SHORTEST_WAIT = Duration.ofMillis(15);
    /** So that live messages cannot keep bulk out for ever. */
    private static final Duration LONGEST_HOLD = Duration.ofSeconds(10);

    private final Outbox outbox;
    private final Transport transport;
    private final MessagingProperties settings;
    private final Linger linger;
    private final LongAdder total = new LongAdder();
    private List<Claimed> inHand = List.of();
    private List<Long> sent = List.of();
    /** When the bulk was sent that the receivers have yet to take. */
    private @Nullable Long bulkSentAt;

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
            if (bulkSentAt != null
                    && (System.nanoTime() - bulkSentAt > LONGEST_HOLD.toNanos() || transport.hasRoom())) {
                bulkSentAt = null;
            }
            claim(settings.batchSize());
        }
        if (inHand.isEmpty()) {
            outbox.commits().await(untilTheNextLook());
        } else {
            int messages = send();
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

    /** Room for more bulk comes within moments, unless a receiver is down. */
    private Duration untilTheNextLook() {
        if (bulkSentAt == null) {
            return settings.pollInterval();
        }
        Duration soon = SHORTEST_WAIT.plusNanos((System.nanoTime() - bulkSentAt) / 4);
        return soon.compareTo(settings.pollInterval()) < 0 ? soon : settings.pollInterval();
    }

    // Rows go only after the transport has confirmed them. A crash before this sends them again,
    // and the receiver ignores versions that it has seen.
    private void claim(int limit) {
        inHand = outbox.removeAndClaim(sent, limit, settings.lease(), bulkSentAt == null ? Lane.BULK : Lane.LIVE);
        sent = List.of();
    }

    /** Returns how many messages it tried. */
    private int send() throws IOException, InterruptedException {
        List<StoredMessage> batch =
                inHand.stream().flatMap(row -> row.messages().stream()).toList();
        List<Long> safe = transport.send(batch);
        if (inHand.stream().anyMatch(row -> row.lane() == Lane.BULK)) {
            bulkSentAt = System.nanoTime();
        }
        sent = safe.size() == batch.size() ? inHand.stream().map(Claimed::id).toList() : rowsDoneBy(Set.copyOf(safe));
        inHand = List.of();
        total.add(safe.size());
        return batch.size();
    }

    /** A row of which nothing was taken stays, and waits for the end of its lease. */
    private List<Long> rowsDoneBy(Set<Long> safe) {
        List<Long> done = new ArrayList<>();
        for (Claimed row : inHand) {
            List<Message> refused = row.messages().stream()
                    .filter(stored -> !safe.contains(stored.id()))
                    .map(StoredMessage::message)
                    .toList();
            if (refused.size() < row.messages().size()) {
                if (!refused.isEmpty()) {
                    outbox.addSingly(refused, row.lane());
                }
                done.add(row.id());
            }
        }
        return done;
    }
}
