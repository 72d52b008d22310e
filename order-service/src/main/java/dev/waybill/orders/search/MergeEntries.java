package dev.waybill.orders.search;

import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * PostgreSQL puts an index's new entries on a list, which searches read too. Whoever fills the list must sort it into the
 * index, and that would be intake, with its stock locked. So this does it first.
 */
@Component
public class MergeEntries {
    /** They take about half of the list. */
    static final int ORDERS = 3_000;

    private final AtomicInteger waiting = new AtomicInteger();
    private final JdbcClient db;

    MergeEntries(JdbcClient db) {
        this.db = db;
    }

    public void added(int orders) {
        waiting.addAndGet(orders);
    }

    @Scheduled(fixedDelay = 250)
    void whenDue() {
        if (waiting.get() < ORDERS) {
            return;
        }
        waiting.set(0);
        db.sql("select gin_clean_pending_list('order_search_by_trigram')")
                .query(Long.class)
                .single();
    }
}
