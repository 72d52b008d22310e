package dev.waybill.messaging.jobs;

import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The transactions that keep finished jobs from being vacuumed away.
 *
 * @param oldest the age of the oldest among those that the service's user may see
 * @param hidden how many more there are, of other users. Their age shows only to a member of {@code pg_read_all_stats}.
 */
public record OpenTransactions(Duration oldest, int hidden) {

    /** A hidden session has no type. Of those, the server's own workers have no user either. */
    static OpenTransactions in(JdbcClient jdbc) {
        return jdbc.sql("""
                select coalesce(extract(epoch from clock_timestamp() - min(xact_start)) * 1000, 0)::bigint as oldest_ms,
                       count(*) filter (where backend_type is null) as hidden
                from pg_stat_activity
                where datname = current_database() and pid <> pg_backend_pid()
                  and (backend_type = 'client backend' or (backend_type is null and usesysid is not null))
                  and (backend_xmin is not null or backend_xid is not null)
                """)
                .query((row, n) ->
                        new OpenTransactions(Duration.ofMillis(row.getLong("oldest_ms")), row.getInt("hidden")))
                .single();
    }
}
