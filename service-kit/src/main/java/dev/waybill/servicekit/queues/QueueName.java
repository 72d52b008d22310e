package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.servicekit.problem.Refusal;
import org.springframework.http.HttpStatus;

/** Checks the name in a route's path. */
final class QueueName {

    private QueueName() {}

    static String valid(String name) {
        if (!QueueNames.isValid(name)) {
            throw Refusal.invalid("invalid_queue_name", "/name", "a queue's name " + QueueNames.RULE);
        }
        return name;
    }

    /** For what only the owner of a queue may do. */
    static String external(String name) {
        if (QueueNames.isInternal(valid(name))) {
            throw Refusal.of(
                    HttpStatus.FORBIDDEN,
                    "internal_queue",
                    "Queues named waybill.* are Waybill's own. They can be watched, paused and limited, but not fed, claimed or deleted.");
        }
        return name;
    }
}
