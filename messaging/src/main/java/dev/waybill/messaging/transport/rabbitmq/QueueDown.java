package dev.waybill.messaging.transport.rabbitmq;

import java.io.IOException;

/** A queue has failed a subscription or not answered it, though its broker has just answered other calls. */
final class QueueDown extends IOException {

    private final String queue;

    QueueDown(String queue, Exception cause) {
        super("The queue " + queue + " is down", cause);
        this.queue = queue;
    }

    String queue() {
        return queue;
    }
}
