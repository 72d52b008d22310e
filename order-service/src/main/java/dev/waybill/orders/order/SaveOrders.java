package dev.waybill.orders.order;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockMove;
import dev.waybill.servicekit.events.Envelopes;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * The one place where orders are stored, and with them everything that must be true exactly when they are: the
 * stock, the timeline, the outbox and the observers' jobs. It runs in the caller's transaction.
 */
@Component
public class SaveOrders {

    private final Orders orders;
    private final SearchIndex search;
    private final Timeline timeline;
    private final Stock stock;
    private final Outbox outbox;
    private final Envelopes envelopes;
    private final List<OrderObserver> observers;
    private final Optional<SaleUnits> sales;

    SaveOrders(
            Orders orders,
            SearchIndex search,
            Timeline timeline,
            Stock stock,
            Outbox outbox,
            Envelopes envelopes,
            List<OrderObserver> observers,
            Optional<SaleUnits> sales) {
        this.orders = orders;
        this.search = search;
        this.timeline = timeline;
        this.stock = stock;
        this.outbox = outbox;
        this.envelopes = envelopes;
        this.observers = observers;
        this.sales = sales;
    }

    /** Their products must be locked. */
    public void placed(List<Order> placed) {
        if (placed.isEmpty()) {
            return;
        }
        orders.insert(placed);
        search.put(placed);
        stock.move(placed.stream()
                .flatMap(order -> order.terms().lines().stream())
                .filter(line -> line.source() == ReservedLine.Source.STOCK)
                .map(line -> new StockMove(line.sku(), 0, line.quantity()))
                .toList());
        announce(placed);
    }

    /** Saves those of the locked orders that have changed. */
    public void changed(Collection<Order> locked, Instant now) {
        List<Order> changed = locked.stream().filter(Order::needsSaving).toList();
        if (changed.isEmpty()) {
            return;
        }
        orders.update(changed, now);
        search.put(changed.stream().filter(Order::wasReaddressed).toList());
        timeline.add(changed.stream().flatMap(order -> order.history().stream()).toList());
        Set<UUID> keptBySales = offerToSales(changed);
        stock.lockAndMove(changed.stream()
                .filter(order -> !keptBySales.contains(order.id()))
                .flatMap(Order::stockMoves)
                .toList());
        announce(changed);
    }

    /** As {@link #changed}, but leaves out the orders that would wait for their stock. Returns their ids. */
    public Set<UUID> changedUnlessStockIsLocked(Collection<Order> locked, Instant now) {
        Set<String> unavailable = stock.lockedElsewhere(
                locked.stream().flatMap(Order::stockMoves).map(StockMove::sku).collect(toSet()));
        Set<UUID> leftOut = locked.stream()
                .filter(order -> order.stockMoves().anyMatch(move -> unavailable.contains(move.sku())))
                .map(Order::id)
                .collect(toSet());
        changed(locked.stream().filter(order -> !leftOut.contains(order.id())).toList(), now);
        return leftOut;
    }

    private Set<UUID> offerToSales(List<Order> changed) {
        List<OrderTerms> cancelled = changed.stream()
                .filter(Order::wasJustCancelled)
                .map(Order::terms)
                .filter(terms -> terms.saleId() != null)
                .toList();
        return cancelled.isEmpty() ? Set.of() : sales.orElseThrow().takeBack(cancelled);
    }

    private void announce(List<Order> changed) {
        List<OrderChange> changes =
                changed.stream().flatMap(order -> order.changes().stream()).toList();
        outbox.add(changes.stream().map(this::messageOf).toList());
        List<OrderChange> real = changes.stream()
                .filter(change -> change.event() != OrderEvent.QUERIED)
                .toList();
        if (!real.isEmpty()) {
            observers.forEach(observer -> observer.changed(real));
        }
    }

    private Message messageOf(OrderChange change) {
        OrderSnapshot order = change.order();
        return envelopes.write(
                change.event().topic(), order.id(), order.version(), change.at(), change.traceparent(), order);
    }
}
