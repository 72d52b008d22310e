package dev.waybill.orders.sale.redis;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.inbox.Inbox;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.messaging.inbox.ReplayTarget;
import dev.waybill.messaging.transport.ReceivedMessage;
import dev.waybill.orders.sale.Rounds;
import dev.waybill.orders.sale.admission.ConfirmWinners;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Duration;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes admitted entries from the streams, and acknowledges each batch once it is committed or parked. */
@Component
@WithRedis
class SaleDrainer extends BackgroundLoop {

    private static final Duration IDLE = Duration.ofSeconds(1);

    /** Also lets a trickle of winners gather into fewer transactions. */
    private static final Duration BETWEEN_ROUNDS = Duration.ofMillis(20);

    private final SaleStreams streams;
    private final Inbox inbox;
    private final DatabaseClock clock;
    private boolean failed;

    SaleDrainer(
            SaleStreams streams,
            ReplayTarget saleWinners,
            TransactionTemplate transaction,
            ParkedMessages parked,
            MessagingProperties messaging,
            DatabaseClock clock) {
        super("sale-drainer", messaging.outagePause());
        this.streams = streams;
        this.inbox = new Inbox(saleWinners, transaction, parked, messaging);
        this.clock = clock;
    }

    @Override
    protected void turn() throws InterruptedException {
        if (failed) {
            // Reading a batch again renews the hold on it. An instance without a database must let another claim it.
            clock.now();
        }
        failed = true;
        Rounds.attendToEach(streams.awaitWaiting(IDLE), this::drainOneBatch);
        failed = false;
        pause(BETWEEN_ROUNDS);
    }

    @Override
    protected void wake() {
        streams.wake();
    }

    private void drainOneBatch(UUID saleId) {
        SaleStreams.Batch batch = streams.take(saleId);
        if (!batch.bodies().isEmpty()) {
            settle(saleId, batch);
            // Only after the commit. A crash before this line has the batch read again, and a buyer has one entry.
            streams.acknowledge(saleId, batch);
        }
        if (batch.length() > batch.bodies().size()) {
            streams.markWaiting(saleId);
        }
    }

    private void settle(UUID saleId, SaleStreams.Batch batch) {
        try {
            inbox.settle(batch.bodies().values().stream()
                    .map(body -> new ReceivedMessage(ConfirmWinners.messageOf(saleId, body), false))
                    .toList());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The batch stays pending", stopping);
        }
    }
}
