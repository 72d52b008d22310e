package dev.waybill.orders.stats;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts the orders that delivery was asked about and has not answered for. */
@Component
class OverdueOrders implements MeterBinder {
    private static final int MOST_COUNTED = 10_000;

    /** There may be more than the count if it is capped. The oldest was placed at {@code oldestAt}. */
    record Overdue(long count, boolean capped, @Nullable Instant oldestAt) {}

    private final JdbcClient db;

    OverdueOrders(JdbcClient db) {
        this.db = db;
    }

    Overdue count() {
        return db.sql("""
                select count(*) as count, count(*) = :most as capped, min(created_at) as oldest_at
                from (select created_at from orders where overdue order by id limit :most) as oldest
                """).param("most", MOST_COUNTED).query(Overdue.class).single();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("waybill.orders.overdue", () -> count().count())
                .description("Orders that delivery was asked about and has not answered for")
                .register(registry);
    }
}
