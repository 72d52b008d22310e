package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.messaging.jobs.QueueStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A {@link QueueStatus} as the API spells it. */
record QueueEntry(
        String name,
        boolean internal,
        boolean paused,
        @Nullable Instant heldUntil,
        @Nullable String holdReason,
        int maxAttempts,
        @Nullable QueueLimit rateLimit,
        long waiting,
        long delayed,
        long running,
        long failed,
        long oldestWaitMs) {

    static QueueEntry of(QueueStatus queue) {
        return new QueueEntry(
                queue.name(),
                QueueNames.isInternal(queue.name()),
                queue.paused(),
                queue.heldUntil(),
                queue.holdReason(),
                queue.maxAttempts(),
                QueueLimit.of(queue.rateLimit()),
                queue.waiting(),
                queue.delayed(),
                queue.running(),
                queue.failed(),
                queue.oldestWait().toMillis());
    }
}
