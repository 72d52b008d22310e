package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.StoredJobs;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.web.EntityTags;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** What an operator does to queues and jobs, each with its audit entry in one transaction. */
@Service
@Transactional
class OperateQueues {

    private final Queues queues;
    private final StoredJobs jobs;
    private final AuditLog audit;
    private final ApplicationEventPublisher events;

    OperateQueues(Queues queues, StoredJobs jobs, AuditLog audit, ApplicationEventPublisher events) {
        this.queues = queues;
        this.jobs = jobs;
        this.audit = audit;
        this.events = events;
    }

    void change(String queue, QueueChange change, @Nullable String ifMatch, Caller caller) {
        requireUnchanged(queue, ifMatch);
        QueueStatus before = queues.find(queue).orElse(null);
        String done = change.applyTo(queues, queue);
        audit.record(
                caller,
                "queue.change",
                queue,
                done,
                Changes.between(before, queues.find(queue).orElse(null))
                        .of("Paused", QueueStatus::paused)
                        .of("Attempts", QueueStatus::maxAttempts)
                        .of("Rate limit", status -> QueueEntries.limitOf(status.rateLimit())));
    }

    void delete(String queue, @Nullable String ifMatch, Caller caller) {
        requireUnchanged(queue, ifMatch);
        if (queues.delete(queue)) {
            audit.record(caller, "queue.delete", queue);
        }
    }

    long retry(String queue, FailedJobChoice choice, Caller caller) {
        long retried = jobs.retry(choice.in(queue));
        if (retried > 0) {
            audit.record(caller, "jobs.retry", queue, choice.describe(retried));
        }
        return retried;
    }

    long discard(String queue, FailedJobChoice choice, Caller caller) {
        long discarded = jobs.discard(choice.in(queue));
        if (discarded > 0) {
            audit.record(caller, "jobs.discard", queue, choice.describe(discarded));
            events.publishEvent(new JobsDiscarded(queue));
        }
        return discarded;
    }

    /** Waybill counts on its own jobs until they have failed. */
    boolean discardUnfinished(String queue, long id, Caller caller) {
        boolean discarded = !QueueNames.isInternal(queue) && jobs.discardUnleased(queue, id);
        if (discarded) {
            audit.record(caller, "jobs.discard", queue, "job " + id + ", which had not failed");
        }
        return discarded;
    }

    private void requireUnchanged(String queue, @Nullable String ifMatch) {
        EntityTags.requireTag(
                ifMatch,
                () -> queues.lock(queue)
                        .map(QueueEntries::of)
                        .map(QueueEntries::tagOf)
                        .orElse(null));
    }
}
