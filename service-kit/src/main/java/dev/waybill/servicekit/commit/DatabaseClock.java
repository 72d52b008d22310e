package dev.waybill.servicekit.commit;

import java.time.Instant;
import java.time.OffsetDateTime;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one clock that all instances of a service agree on. */
@Component
public class DatabaseClock {

    private final JdbcClient db;

    DatabaseClock(JdbcClient db) {
        this.db = db;
    }

    public Instant now() {
        return db.sql("select clock_timestamp()")
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
    }
}
