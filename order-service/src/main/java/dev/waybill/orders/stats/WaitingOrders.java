package dev.waybill.orders.stats;

import dev.waybill.contracts.operations.Waiting;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts the orders that wait for something, each kind from an index. */
@Component
class WaitingOrders implements MeterBinder {
    private static final int MOST_COUNTED = 10_000;

    private final JdbcClient db;

    WaitingOrders(JdbcClient db) {
        this.db = db;
    }

    /** Those that delivery was asked about and has not answered for. */
    Waiting overdue() {
        return count("overdue");
    }

    Waiting onHold() {
        return count("status = 'on_hold'");
    }

    private Waiting count(String condition) {
        return db.sql("""
                select count(*) as count, count(*) = :most as capped, min(created_at) as oldest_at
                from (select created_at from order_states join orders on id = order_id
                              where %s order by order_id limit :most) as oldest
                """.formatted(condition))
                .param("most", MOST_COUNTED)
                .query(Waiting.class)
                .single();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("waybill.orders.overdue", () -> overdue().count())
                .description("Orders that delivery was asked about and has not answered for")
                .register(registry);
    }
}
