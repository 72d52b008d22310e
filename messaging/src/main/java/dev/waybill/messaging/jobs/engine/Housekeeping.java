package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.BackgroundLoop;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps the tables small. No job waits for it, and any number of instances may do it at once. */
final class Housekeeping extends BackgroundLoop {

    private static final int ROWS_A_COMMIT = 10_000;

    private final JdbcClient jdbc;
    private final JobProperties settings;

    Housekeeping(JdbcClient jdbc, JobProperties settings) {
        super("job-housekeeping", Duration.ZERO);
        this.jdbc = jdbc;
        this.settings = settings;
    }

    @Override
    protected void turn() {
        pause(settings.housekeepingInterval());
        if (isRunning()) {
            tidy();
        }
    }

    void tidy() {
        bringBackQueuesWithJobs();
        // Claims do this as well. Here it is for queues that nobody works, so that their failed lists are true.
        jdbc.sql("select messaging.expire_job_leases(name) from messaging.job_queues")
                .query(row -> {});
        deleteAll("""
                delete from messaging.failed_jobs where id = any (array(
                    select id from messaging.failed_jobs
                    where failed_at < statement_timestamp() - ? * interval '1 millisecond'
                    limit ? for update skip locked))
                """, settings.keepFailed().toMillis(), ROWS_A_COMMIT);
        deleteAll("""
                delete from messaging.job_starts where ctid = any (array(
                    select s.ctid from messaging.job_starts s left join messaging.job_queues q on q.name = s.queue
                    where s.at < statement_timestamp() - messaging.rate_window(coalesce(q.rate_per_ms, 0))
                    order by s.at
                    limit ? for update of s skip locked))
                """, ROWS_A_COMMIT);
    }

    /** Deleting a queue cannot see a job whose transaction is still open. That job makes the queue anew. */
    private void bringBackQueuesWithJobs() {
        jdbc.sql("""
                with recursive used (name) as (
                    select min(queue) from messaging.jobs where leased_until is null
                    union all
                    select (select min(queue) from messaging.jobs where leased_until is null and queue > name)
                    from used where name is not null
                )
                insert into messaging.job_queues (name)
                select name from used where name is not null except select name from messaging.job_queues
                on conflict do nothing
                """).update();
    }

    private void deleteAll(String sql, Object... values) {
        int deleted;
        do {
            deleted = jdbc.sql(sql).params(values).update();
        } while (deleted == ROWS_A_COMMIT && isRunning());
    }
}
