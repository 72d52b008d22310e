package dev.waybill.messaging.transport;

import java.io.IOException;
import java.util.List;

/** Carries messages at least once, in no promised order. Making one needs no connection. */
public interface Transport {

    /** A message that was handed out more often than this, and never acknowledged, is given up on. */
    int DELIVERY_LIMIT = 50;

    /**
     * Sends on the outgoing channel. After an exception, any part of the batch may have been sent.
     *
     * @return the ids of the messages that are now safe; the others must be sent again
     */
    List<Long> send(List<StoredMessage> batch) throws IOException, InterruptedException;

    /** Starts to compete for the messages of the incoming channel. */
    Subscription subscribe() throws IOException;

    /**
     * Whether a full batch that is sent now would wait behind at most one other, as would the answers to it. This asks the
     * server.
     */
    boolean hasRoom() throws IOException;

    /** A recent reading, cheap to ask for. */
    TransportReading reading();

    default TransportState state() {
        return reading().state();
    }
}
