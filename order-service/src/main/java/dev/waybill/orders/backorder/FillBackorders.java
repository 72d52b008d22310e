package dev.waybill.orders.backorder;

import dev.waybill.messaging.Outages;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Gives free units to the orders that have waited longest.
 *
 * <p>Whatever frees units holds the stock's lock, and may not lock an order after it, so this follows in a transaction of
 * its own. No newer order can take the units meanwhile: those that are waited for do not count as spare.
 */
@Component
class FillBackorders {
    private static final Logger log = LoggerFactory.getLogger(FillBackorders.class);
    private static final int BATCH = 200;

    private final Backorders backorders;
    private final Orders orders;
    private final Stock stock;
    private final SaveOrders save;
    private final Continuity continuity;
    private final TransactionOperations transactions;

    FillBackorders(
            Backorders backorders,
            Orders orders,
            Stock stock,
            SaveOrders save,
            Continuity continuity,
            TransactionOperations transactions) {
        this.backorders = backorders;
        this.orders = orders;
        this.stock = stock;
        this.save = save;
        this.continuity = continuity;
        this.transactions = transactions;
    }

    @Scheduled(fixedDelay = 500)
    void fillAll() {
        try {
            backorders.thatCanBeFilled().forEach(this::fill);
        } catch (RuntimeException failure) {
            if (!Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
            log.debug("The database is away; backorders are filled when it is back");
        }
    }

    private void fill(String sku) {
        try {
            boolean more = true;
            while (more) {
                more = transactions.execute(transaction -> fillOneBatch(sku));
            }
        } catch (ConcurrencyFailureException locked) {
            log.debug("Some stock is locked; its backorders are filled when it is free", locked);
        }
    }

    /** Returns whether any order got units. */
    private boolean fillOneBatch(String sku) {
        List<Order> waiting =
                orders.lockFirst(backorders.firstInLine(sku, BATCH)).rows();
        StockLevel level = Objects.requireNonNull(stock.lock(List.of(sku)).get(sku));
        long free = level.onHand() == null ? Long.MAX_VALUE : level.onHand() - level.reserved();
        Footing footing = continuity.footing();
        if (footing.restored()) {
            return false;
        }
        Instant now = footing.now();
        boolean filled = false;
        for (Order order : waiting) {
            long units = Math.min(free, order.planning().missing().count(sku));
            if (units > 0) {
                order.supply(Units.of(sku, units), now);
                free -= units;
                filled = true;
            }
        }
        save.changed(waiting, now);
        return filled;
    }
}
