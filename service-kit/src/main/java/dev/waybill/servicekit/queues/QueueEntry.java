package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.Limits;
import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.servicekit.web.EntityTags;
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
        QueueLimits defaults,
        QueueLimits overrides,
        long waiting,
        long delayed,
        long running,
        long failed,
        long oldestWaitMs) {

    record QueueLimits(
            @Nullable Integer maxAttempts, @Nullable QueueLimit rateLimit) {

        static QueueLimits of(Limits limits) {
            return new QueueLimits(limits.maxAttempts(), QueueLimit.of(limits.rateLimit()));
        }
    }

    /** Of what an operator has set, so that no job which comes or goes changes it. */
    String tag() {
        return EntityTags.digestOf(paused, overrides);
    }

    static QueueEntry of(QueueStatus queue) {
        return new QueueEntry(
                queue.name(),
                QueueNames.isInternal(queue.name()),
                queue.paused(),
                queue.heldUntil(),
                queue.holdReason(),
                queue.maxAttempts(),
                QueueLimit.of(queue.rateLimit()),
                QueueLimits.of(queue.defaults()),
                QueueLimits.of(queue.overrides()),
                queue.waiting(),
                queue.delayed(),
                queue.running(),
                queue.failed(),
                queue.oldestWait().toMillis());
    }
}
