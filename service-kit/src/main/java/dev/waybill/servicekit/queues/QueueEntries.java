package dev.waybill.servicekit.queues;

import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.contracts.queues.QueueLimit;
import dev.waybill.contracts.queues.QueueLimits;
import dev.waybill.messaging.jobs.Limits;
import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.messaging.jobs.RateLimit;
import dev.waybill.servicekit.web.EntityTags;
import org.jspecify.annotations.Nullable;

/** Queues as the API spells them. */
final class QueueEntries {

    private QueueEntries() {}

    /** Of what an operator has set, so that no job which comes or goes changes it. */
    static String tagOf(QueueEntry queue) {
        return EntityTags.digestOf(queue.paused(), queue.overrides());
    }

    static QueueEntry of(QueueStatus queue) {
        return new QueueEntry(
                queue.name(),
                QueueNames.isInternal(queue.name()),
                queue.paused(),
                queue.heldUntil(),
                queue.holdReason(),
                queue.maxAttempts(),
                limitOf(queue.rateLimit()),
                limitsOf(queue.defaults()),
                limitsOf(queue.overrides()),
                queue.waiting(),
                queue.delayed(),
                queue.running(),
                queue.failed(),
                queue.oldestWait().toMillis());
    }

    static @Nullable QueueLimit limitOf(@Nullable RateLimit limit) {
        return limit == null ? null : new QueueLimit(limit.max(), limit.per().toMillis());
    }

    private static QueueLimits limitsOf(Limits limits) {
        return new QueueLimits(limits.maxAttempts(), limitOf(limits.rateLimit()));
    }
}
