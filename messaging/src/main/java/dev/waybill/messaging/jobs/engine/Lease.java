package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.jobs.Job;
import java.util.List;

/** Jobs that were claimed together. The token is what completes, fails or renews them. */
public record Lease(long token, List<Job> jobs) {

    public List<Leases.Held> held() {
        return jobs.stream().map(job -> new Leases.Held(job.id(), token)).toList();
    }
}
