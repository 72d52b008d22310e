package dev.waybill.messaging.transport;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** One thread's share of a queue. What it has not acknowledged when it closes, or dies, is delivered again. */
public interface Subscription extends Closeable {

    /** Returns whatever is waiting as soon as anything is, or nothing after a short wait. */
    List<ReceivedMessage> receive() throws IOException, InterruptedException;

    /** Marks everything received so far as done. */
    void acknowledge() throws IOException;
}
