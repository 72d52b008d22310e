package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.StoredJobs;
import dev.waybill.messaging.jobs.engine.Leases;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The failed jobs to act on. All that is given must match, and everything is chosen only by saying so.
 *
 * @param failedUntil leaves out jobs that failed after the operator counted them
 */
record FailedJobChoice(
        @Size(max = Leases.MAX_JOBS) @Nullable List<@NotNull Long> ids,
        @Nullable String cause,
        @Nullable Instant failedUntil,
        boolean all) {

    static FailedJobChoice of(long id) {
        return new FailedJobChoice(List.of(id), null, null, false);
    }

    StoredJobs.Choice in(String queue) {
        if (ids == null && cause == null && failedUntil == null && !all) {
            throw Refusal.invalid("", "must have ids, a cause, failedUntil or \"all\": true");
        }
        return new StoredJobs.Choice(queue, ids, cause, failedUntil);
    }

    String describe(long count) {
        return count + " failed"
                + (ids == null ? "" : " of the ids " + ids)
                + (failedUntil == null ? "" : " until " + failedUntil)
                + (cause == null ? "" : " with the cause: " + cause);
    }
}
