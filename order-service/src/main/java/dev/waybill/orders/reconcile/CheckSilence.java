package dev.waybill.orders.reconcile;

import dev.waybill.messaging.Outages;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.outbox.Backlog;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Asks delivery about the orders for which it has owed an answer for too long. A lost message so costs time, not an order. */
@Component
class CheckSilence {

    private static final Logger log = LoggerFactory.getLogger(CheckSilence.class);
    private static final int BATCH = 500;

    private final Orders orders;
    private final SaveOrders save;
    private final DatabaseClock clock;
    private final Backlog backlog;
    private final TransactionOperations transactions;

    CheckSilence(
            Orders orders, SaveOrders save, DatabaseClock clock, Backlog backlog, TransactionOperations transactions) {
        this.orders = orders;
        this.save = save;
        this.clock = clock;
        this.backlog = backlog;
        this.transactions = transactions;
    }

    @Scheduled(fixedDelayString = "${waybill.reconcile.interval:2s}")
    void askAboutOverdueOrders() {
        try {
            boolean more = true;
            while (more && !backlog.explainsSilence()) {
                more = transactions.execute(transaction -> askAboutOneBatch());
            }
        } catch (RuntimeException failure) {
            if (!Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
            log.debug("The database is away; overdue orders are asked about when it is back");
        }
    }

    /** Returns whether more may be overdue. */
    private boolean askAboutOneBatch() {
        Portion<Order> overdue = orders.lockOverdue(BATCH);
        Instant now = clock.now();
        overdue.rows().forEach(order -> order.askDelivery(now));
        save.changed(overdue.rows(), now);
        return overdue.cutShort() || overdue.rows().size() == BATCH;
    }
}
