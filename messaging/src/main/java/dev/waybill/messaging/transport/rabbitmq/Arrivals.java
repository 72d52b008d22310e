package dev.waybill.messaging.transport.rabbitmq;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.transport.ReceivedMessage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * The messages that have arrived and wait for the next batch.
 *
 * <p>RabbitMQ limits a prefetch only by count. So the thread that reads the socket waits here once a batch's bytes have
 * arrived, and the rest of the prefetch stays with the broker.
 */
final class Arrivals {
    private static final int GATHERING_MILLIS = 2;

    record Arrival(long tag, ReceivedMessage received) {

        /** One that is larger than the budget takes all of it. */
        private int bytes() {
            return Math.min(received.message().body().length, ByteBudget.BYTES);
        }
    }

    private final BlockingQueue<Arrival> waiting = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(ByteBudget.BYTES);
    private volatile boolean closed;

    /** Waits for room. For one thread at a time. */
    void add(Arrival arrival) {
        if (!closed) {
            room.acquireUninterruptibly(arrival.bytes());
            waiting.add(arrival);
        }
    }

    /** Whatever is there a moment after anything is, or nothing after the wait. */
    List<Arrival> take(int most, Duration wait) throws InterruptedException {
        List<Arrival> batch = new ArrayList<>();
        boolean idle = waiting.isEmpty();
        Arrival first = waiting.poll(wait.toMillis(), TimeUnit.MILLISECONDS);
        if (first != null) {
            // What was sent together arrives one by one, and the first would get a transaction to itself.
            Thread.sleep(idle ? GATHERING_MILLIS : 0);
            batch.add(first);
            waiting.drainTo(batch, most - 1);
            room.release(batch.stream().mapToInt(Arrival::bytes).sum());
        }
        return batch;
    }

    /** Lets the reading thread go on, and drops what it brings. The broker delivers all of that again. */
    void close() {
        closed = true;
        room.release(ByteBudget.BYTES);
    }
}
