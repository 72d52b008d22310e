package dev.waybill.messaging.jobs;

import java.util.List;
import java.util.Map;

/**
 * A {@link JobHandler} for whatever is due at once, up to the batch size. If a batch throws, its jobs are handled again
 * one by one, so that a bad job does not fail its neighbours.
 */
public interface BatchJobHandler {

    WorkerSettings settings();

    /** Returns, by id, the outcome of each job that is not done. */
    Map<Long, Outcome> handle(List<Job> jobs) throws Exception;
}
