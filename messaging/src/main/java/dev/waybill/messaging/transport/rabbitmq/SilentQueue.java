package dev.waybill.messaging.transport.rabbitmq;

import java.io.IOException;

/** A queue has not answered a subscription, though its broker has just answered other calls. */
final class SilentQueue extends IOException {

    private final String queue;

    SilentQueue(String queue, IOException timeout) {
        super("The queue " + queue + " does not answer", timeout);
        this.queue = queue;
    }

    String queue() {
        return queue;
    }
}
