package dev.waybill.messaging;

import java.time.Duration;

/**
 * How long a loop pauses after a batch. A batch of ten costs little more than one message, so a busy stream is cheaper
 * in fewer batches, and leaves the processors to the requests. There is no pause after a lone message, and none while a
 * backlog drains. For one thread.
 */
public final class Linger {
    private static final double NANOS_REMEMBERED = 1e9;
    private static final double MESSAGES_FOR_EACH_MILLISECOND = 5;

    private final MessagingProperties settings;
    private double recentMessages;
    private long lastBatch;

    public Linger(MessagingProperties settings) {
        this.settings = settings;
    }

    public Duration after(int messages, long nowNanos) {
        double earlier = recentMessages == 0 ? 0 : recentMessages * Math.exp((lastBatch - nowNanos) / NANOS_REMEMBERED);
        recentMessages = earlier + messages;
        lastBatch = nowNanos;
        boolean backlog = messages > settings.batchSize() / 2;
        long millis = (long) (recentMessages / MESSAGES_FOR_EACH_MILLISECOND);
        return Duration.ofMillis(
                backlog ? 0 : Math.min(millis, settings.linger().toMillis()));
    }
}
