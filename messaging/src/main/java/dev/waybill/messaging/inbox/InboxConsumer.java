package dev.waybill.messaging.inbox;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.Linger;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.ReceivedMessage;
import dev.waybill.messaging.transport.Subscription;
import dev.waybill.messaging.transport.Transport;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread that takes batches from the transport, and acknowledges each after the inbox has committed it. */
final class InboxConsumer extends BackgroundLoop {

    private final Transport transport;
    private final Inbox inbox;
    private final Linger linger;
    private @Nullable Subscription subscription;
    private List<ReceivedMessage> inHand = List.of();

    InboxConsumer(String name, Transport transport, Inbox inbox, MessagingProperties settings) {
        super(name, settings.outagePause());
        this.transport = transport;
        this.inbox = inbox;
        this.linger = new Linger(settings);
    }

    @Override
    protected void turn() throws IOException, InterruptedException {
        if (subscription == null) {
            subscription = transport.subscribe();
        }
        try {
            consumeFrom(subscription);
        } catch (IOException transportFailure) {
            finish();
            throw transportFailure;
        }
    }

    // A batch stays in hand through a database outage. Giving it back would count towards its delivery limit.
    private void consumeFrom(Subscription source) throws IOException, InterruptedException {
        if (inHand.isEmpty()) {
            inHand = source.receive();
        }
        if (!inHand.isEmpty()) {
            int messages = inHand.size();
            inbox.settle(inHand);
            inHand = List.of();
            source.acknowledge();
            pause(linger.after(messages, System.nanoTime()));
        }
    }

    @Override
    protected void finish() throws IOException {
        Subscription ending = subscription;
        subscription = null;
        inHand = List.of();
        if (ending != null) {
            ending.close();
        }
    }
}
