package dev.waybill.messaging.jobs;

import java.util.List;

/** Jobs that were claimed together. The token is what completes, fails or renews them. */
public record Lease(long token, List<Job> jobs) {

    List<Leases.Held> held() {
        return jobs.stream().map(job -> new Leases.Held(job.id(), token)).toList();
    }
}
