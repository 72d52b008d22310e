package dev.waybill.orders.reindex;

import dev.waybill.messaging.Outages;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SearchIndex;
import dev.waybill.orders.product.EditProducts;
import dev.waybill.orders.search.OldIndex;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Indexes products again, and then orders, the newest first. It takes one short transaction at a time and then pauses,
 * so intake goes on beside it. What is left is its only state, so any instance can take over.
 */
@Component
class IndexAgain {

    private static final Logger log = LoggerFactory.getLogger(IndexAgain.class);
    private static final int BATCH = 500;
    private static final int BATCHES_AT_ONCE = 5;
    private static final int TURNS_OF_REST = 60;

    private final Orders orders;
    private final SearchIndex index;
    private final OldIndex old;
    private final EditProducts products;
    private final TransactionOperations transactions;
    private int turnsToRest;

    IndexAgain(
            Orders orders, SearchIndex index, OldIndex old, EditProducts products, TransactionOperations transactions) {
        this.orders = orders;
        this.index = index;
        this.old = old;
        this.products = products;
        this.transactions = transactions;
    }

    @Scheduled(fixedDelay = 1000)
    void goOn() {
        if (turnsToRest-- > 0) {
            return;
        }
        try {
            turnsToRest = indexSome() ? 0 : TURNS_OF_REST;
        } catch (RuntimeException failure) {
            if (!Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
            log.debug("The database is away; indexing goes on when it is back");
        }
    }

    /** Returns whether any may be left. */
    boolean indexSome() {
        return IntStream.range(0, BATCHES_AT_ONCE)
                .allMatch(
                        batch -> products.indexAgain(BATCH) || transactions.execute(transaction -> indexSomeOrders()));
    }

    /** Returns whether there were any. */
    private boolean indexSomeOrders() {
        List<UUID> waiting = old.newest(BATCH);
        if (waiting.isEmpty()) {
            old.shrink();
            return false;
        }
        Portion<Order> locked = orders.lockFirst(waiting);
        index.replace(locked.rows());
        if (!locked.cutShort()) {
            old.remove(waiting);
        }
        return true;
    }
}
