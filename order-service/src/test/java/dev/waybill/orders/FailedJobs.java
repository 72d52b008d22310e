package dev.waybill.orders;

import java.util.List;
import java.util.Map;

/** Puts Waybill's own jobs on the failed list, which only a fault in their handler would. */
public record FailedJobs(Shop shop) {

    /** The job whose payload holds this id must be waiting on a paused queue. Returns the job's id. */
    public long fail(String about) {
        return shop.db().sql("""
                with job as (delete from messaging.jobs where strpos(payload, ?) > 0 returning *)
                insert into messaging.failed_jobs (
                    id, run_at, created_at, attempt, priority, queue, dedupe_key, payload, errors, error_times, cause)
                select id, run_at, created_at, 10, priority, queue, dedupe_key, payload, '{Broken}', array[now()], 'Broken'
                from job
                returning id
                """).param(about).query(Long.class).single();
    }

    public void discard(String queue, long id) {
        shop.api()
                .post("/queues/" + queue + "/jobs/discard", Map.of("ids", List.of(id)))
                .expect(200);
    }
}
