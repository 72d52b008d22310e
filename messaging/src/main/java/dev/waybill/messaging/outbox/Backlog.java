package dev.waybill.messaging.outbox;

import dev.waybill.messaging.transport.Transport;
import dev.waybill.messaging.transport.TransportState;
import java.time.Duration;

/** Says whether an answer that has not come may simply be queued, so that asking again would only add to the queue. */
public final class Backlog {

    private static final Duration OLD = Duration.ofSeconds(1);

    private final Outbox outbox;
    private final Transport transport;

    Backlog(Outbox outbox, Transport transport) {
        this.outbox = outbox;
        this.transport = transport;
    }

    /** True while the outbox holds old messages, either queue holds some, or the transport is away. Cheap to ask. */
    public boolean explainsSilence() {
        return transport.state() != TransportState.CLEAR || outbox.oldestAge().compareTo(OLD) > 0;
    }
}
