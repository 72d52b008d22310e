package dev.waybill.messaging.inbox;

import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.Transport;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.context.SmartLifecycle;

/** Runs this instance's consumers, which stop before the relay so that their last answers are still sent. */
final class InboxConsumers implements SmartLifecycle {

    private final List<InboxConsumer> consumers;

    InboxConsumers(Transport transport, Inbox inbox, MessagingProperties settings) {
        this.consumers = IntStream.rangeClosed(1, settings.consumers())
                .mapToObj(n -> new InboxConsumer("inbox-" + n, transport, inbox, settings))
                .toList();
    }

    @Override
    public void start() {
        consumers.forEach(InboxConsumer::start);
    }

    @Override
    public void stop() {
        consumers.forEach(InboxConsumer::stop);
    }

    @Override
    public boolean isRunning() {
        return consumers.stream().anyMatch(InboxConsumer::isRunning);
    }
}
