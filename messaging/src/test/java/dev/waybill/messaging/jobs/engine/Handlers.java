package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.util.List;
import java.util.Map;

/** Handlers made of lambdas. */
final class Handlers {

    private Handlers() {}

    interface Work<I, O> {
        O apply(I input) throws Exception;
    }

    static JobHandler single(WorkerSettings settings, Work<Job, Outcome> work) {
        return new JobHandler() {
            @Override
            public WorkerSettings settings() {
                return settings;
            }

            @Override
            public Outcome handle(Job job) throws Exception {
                return work.apply(job);
            }
        };
    }

    static BatchJobHandler batch(WorkerSettings settings, Work<List<Job>, Map<Long, Outcome>> work) {
        return new BatchJobHandler() {
            @Override
            public WorkerSettings settings() {
                return settings;
            }

            @Override
            public Map<Long, Outcome> handle(List<Job> jobs) throws Exception {
                return work.apply(jobs);
            }
        };
    }
}
