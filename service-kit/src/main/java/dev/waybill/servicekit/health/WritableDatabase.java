package dev.waybill.servicekit.health;

import dev.waybill.messaging.Cached;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A database on a full disk still answers queries, and so does one that its host has made read-only. */
@Component
class WritableDatabase implements HealthIndicator, MeterBinder {

    private static final Logger log = LoggerFactory.getLogger(WritableDatabase.class);

    // A row could fit into a page that the table has already. A megabyte that does not fit into work_mem needs new
    // blocks of the server's disk, wherever that is, and leaves nothing to flush or to vacuum.
    private static final String PROBE = """
            select count(*) > 0 and not current_setting('transaction_read_only')::boolean
            from set_config('work_mem', '64kB', true) as word,
                 lateral unnest(array_fill(rpad(word, 1000), array[1000]))
            """;

    private final JdbcClient db;
    private final Cached<Boolean> writable = new Cached<>(this::probe);
    private boolean wasWritable = true;

    WritableDatabase(JdbcClient db) {
        this.db = db;
    }

    @Override
    public Health health() {
        return (writable.get() ? Health.up() : Health.down()).build();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("waybill.database.writable", () -> writable.get() ? 1 : 0)
                .description("1 while the database answers, has room on its disk and is not read-only")
                .register(registry);
    }

    private boolean probe() {
        try {
            return note(db.sql(PROBE).query(Boolean.class).single(), "it is read-only");
        } catch (DataAccessException e) {
            return note(false, e.getMostSpecificCause().toString());
        }
    }

    private boolean note(boolean isWritable, String whyNot) {
        if (wasWritable && !isWritable) {
            log.warn("The database takes no writes, so this service is not ready until it does: {}", whyNot);
        }
        wasWritable = isWritable;
        return isWritable;
    }
}
