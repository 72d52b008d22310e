package dev.waybill.orders.order;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.outbox.Lane;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.orders.plan.Holding;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.product.Ledger;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockMove;
import dev.waybill.servicekit.events.Envelopes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * The one place where orders are stored, and with them everything that must be true exactly when they are: the
 * stock and its ledger, the timeline, the outbox and the observers' jobs. It runs in the caller's transaction.
 */
@Component
public class SaveOrders {
    private final OrderTables tables;
    private final SearchIndex search;
    private final Timeline timeline;
    private final Stock stock;
    private final Ledger ledger;
    private final Outbox outbox;
    private final Envelopes envelopes;
    private final DeliveryLink delivery;
    private final List<OrderObserver> observers;
    private final Optional<SaleUnits> sales;

    SaveOrders(
            OrderTables tables,
            SearchIndex search,
            Timeline timeline,
            Stock stock,
            Ledger ledger,
            Outbox outbox,
            Envelopes envelopes,
            DeliveryLink delivery,
            List<OrderObserver> observers,
            Optional<SaleUnits> sales) {
        this.tables = tables;
        this.search = search;
        this.timeline = timeline;
        this.stock = stock;
        this.ledger = ledger;
        this.outbox = outbox;
        this.envelopes = envelopes;
        this.delivery = delivery;
        this.observers = observers;
        this.sales = sales;
    }

    /** Their products must be locked, unless a sale has reserved their units. */
    public void placed(List<Order> placed, Instant now, Lane lane) {
        if (placed.isEmpty()) {
            return;
        }
        tables.insert(placed, now);
        search.add(placed);
        stock.move(placed.stream()
                .filter(order -> order.terms().saleId() == null)
                .flatMap(order -> new StockChange(order.id(), Holding.NOTHING, Holding.of(order.planning()), false)
                        .moves().stream())
                .toList());
        announce(placed, lane);
    }

    /** Saves those of the locked orders that have changed. */
    public void changed(Collection<Order> locked, Instant now) {
        save(stockChangesOf(locked), now);
    }

    /** As {@link #changed}, but leaves out the orders that would wait for their stock. Returns their ids. */
    public Set<UUID> changedUnlessStockIsLocked(Collection<Order> locked, Instant now) {
        Map<Order, StockChange> changed = stockChangesOf(locked);
        Set<String> unavailable = stock.lockedElsewhere(changed.values().stream()
                .flatMap(change -> change.moves().stream())
                .map(StockMove::sku)
                .collect(toSet()));
        Set<UUID> leftOut = changed.values().stream()
                .filter(change -> !unavailable.isEmpty()
                        && change.moves().stream().anyMatch(move -> unavailable.contains(move.sku())))
                .map(StockChange::orderId)
                .collect(toSet());
        changed.keySet().removeIf(order -> leftOut.contains(order.id()));
        save(changed, now);
        return leftOut;
    }

    private static Map<Order, StockChange> stockChangesOf(Collection<Order> locked) {
        Map<Order, StockChange> changed = new LinkedHashMap<>();
        locked.stream().filter(Order::needsSaving).forEach(order -> changed.put(order, order.stockChange()));
        return changed;
    }

    private void save(Map<Order, StockChange> changed, Instant now) {
        if (changed.isEmpty()) {
            return;
        }
        List<Order> orders = List.copyOf(changed.keySet());
        tables.update(orders, now);
        search.follow(orders);
        List<StockMove> moves = new ArrayList<>(keptBySales(orders));
        changed.values().forEach(change -> moves.addAll(change.moves()));
        stock.lockAndMove(moves);
        ledger.addForTracked(changed.values().stream()
                .flatMap(change -> change.entries().stream())
                .toList());
        announce(orders, Lane.LIVE);
    }

    /** Offers the units of cancelled parcels to their sales. Those that a sale keeps stay reserved. */
    private List<StockMove> keptBySales(List<Order> orders) {
        List<SaleUnits.Freed> freed = new ArrayList<>();
        for (Order order : orders) {
            UUID saleId = order.terms().saleId();
            if (saleId != null) {
                cancelledUnits(order.state())
                        .minus(cancelledUnits(order.stored()))
                        .lines()
                        .forEach(line -> freed.add(new SaleUnits.Freed(
                                order.id(),
                                saleId,
                                line.sku(),
                                line.quantity(),
                                order.status() == OrderStatus.CANCELLED)));
            }
        }
        Set<UUID> kept = freed.isEmpty() ? Set.of() : sales.orElseThrow().takeBack(freed);
        return freed.stream()
                .filter(units -> kept.contains(units.orderId()))
                .map(units -> StockMove.reserving(units.sku(), units.units()))
                .toList();
    }

    private static Units cancelledUnits(OrderState state) {
        return state.planning().settled().units(parcel -> parcel.isOutbound() && parcel.isVoid());
    }

    private void announce(List<Order> orders, Lane lane) {
        timeline.add(orders.stream().flatMap(order -> order.history().stream()).toList());
        List<OrderChange> changes =
                orders.stream().flatMap(order -> order.changes().stream()).toList();
        outbox.add(changes.stream().map(delivery::readable).map(this::messageOf).toList(), lane);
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
                change.event().topic(),
                order.id(),
                change.parcel(),
                order.version(),
                change.at(),
                change.traceparent(),
                order);
    }
}
