package dev.waybill.orders.sms;

import dev.waybill.messaging.Cached;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.RateLimit;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/**
 * Keeps this instance within the rate limit as the provider sees it.
 *
 * <p>The queue's limit, which all instances share, counts a job when it starts. A slow start and then a quick one would
 * still arrive too close together, so here a call counts from before it starts until a window after it has ended.
 */
@Component
public class Pace {

    private static final long GLANCE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private record Ended(long at, int calls) {}

    private final Cached<RateLimit> limit;
    private final Deque<Ended> ended = new ArrayDeque<>();
    private int counted;

    Pace(Queues queues, SmsSettings settings) {
        this.limit = new Cached<>(() -> queues.find(SendMessages.QUEUE)
                .map(QueueStatus::rateLimit)
                .orElseGet(() -> new RateLimit(settings.perSecond(), Duration.ofSeconds(1))));
    }

    /** The setting's limit, unless an operator has given the queue another. */
    public double perSecond() {
        RateLimit current = limit.get();
        return current.max() * 1000.0 / current.per().toMillis();
    }

    /** Waits until there is room. {@link #end} must follow. */
    void begin(int calls) throws InterruptedException {
        for (long wait = tryToBegin(calls, limit.get()); wait > 0; wait = tryToBegin(calls, limit.get())) {
            TimeUnit.NANOSECONDS.sleep(Math.min(wait, GLANCE_NANOS));
        }
    }

    synchronized void end(int calls) {
        ended.addLast(new Ended(System.nanoTime(), calls));
    }

    /** Zero if it began, or else the nanoseconds until there may be room. */
    private synchronized long tryToBegin(int calls, RateLimit current) {
        long windowStart = System.nanoTime() - current.per().toNanos();
        while (!ended.isEmpty() && ended.getFirst().at() - windowStart <= 0) {
            counted -= ended.removeFirst().calls();
        }
        // A batch that was claimed under a higher limit goes alone.
        if (counted == 0 || counted + calls <= current.max()) {
            counted += calls;
            return 0;
        }
        return ended.isEmpty() ? GLANCE_NANOS : ended.getFirst().at() - windowStart;
    }
}
