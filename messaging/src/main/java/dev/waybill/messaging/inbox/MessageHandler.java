package dev.waybill.messaging.inbox;

import dev.waybill.messaging.Message;
import java.util.List;

/** What a service does with the messages of its incoming channel. */
@FunctionalInterface
public interface MessageHandler {

    /**
     * Runs in a transaction, and must be harmless for messages that are repeated or overtaken. An exception undoes the
     * batch, whose messages then come one at a time.
     *
     * @throws UnusableMessage if trying again cannot help
     */
    void handle(List<Message> batch);
}
