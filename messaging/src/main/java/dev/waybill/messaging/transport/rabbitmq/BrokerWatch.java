package dev.waybill.messaging.transport.rabbitmq;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.MessagesMayBeLost;
import dev.waybill.messaging.MessagingProperties;
import dev.waybill.messaging.transport.TransportReading;
import java.io.IOException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;

/** Declares the topology again at intervals, notes how full the queues are, and reports a loss of messages. */
final class BrokerWatch extends BackgroundLoop {

    private static final Logger log = LoggerFactory.getLogger(BrokerWatch.class);

    private final Topology topology;
    private final ApplicationEventPublisher events;
    private final Duration interval;
    private volatile TransportReading reading = TransportReading.AWAY;

    BrokerWatch(Topology topology, ApplicationEventPublisher events, MessagingProperties settings) {
        super("broker-watch", settings.outagePause());
        this.topology = topology;
        this.events = events;
        this.interval = settings.checkInterval();
    }

    TransportReading reading() {
        return reading;
    }

    @Override
    protected void turn() throws IOException {
        measure();
        if (!topology.hasMarker()) {
            log.info("RabbitMQ is new, or has lost a queue. What was under way is checked.");
            events.publishEvent(new MessagesMayBeLost("RabbitMQ is new, or has lost a queue"));
            // Only now, so that a crash or a failing listener leaves the loss to be found again.
            topology.placeMarker();
        }
        pause(interval);
    }

    private void measure() throws IOException {
        try {
            reading = topology.declare();
        } catch (IOException | RuntimeException e) {
            reading = TransportReading.AWAY;
            throw e;
        }
    }
}
