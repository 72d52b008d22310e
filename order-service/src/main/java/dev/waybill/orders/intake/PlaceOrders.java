package dev.waybill.orders.intake;

import dev.waybill.messaging.outbox.Lane;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderTerms;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.product.Sku;
import dev.waybill.orders.product.Stock;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.idempotency.IdempotencyKey;
import dev.waybill.servicekit.idempotency.IdempotencyKeys;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Places a batch: the orders, their stock and their messages, in one transaction and a fixed number of statements. */
@Service
public class PlaceOrders {

    private final Stock stock;
    private final Orders orders;
    private final IdempotencyKeys keys;
    private final SaveOrders save;
    private final DatabaseClock clock;

    PlaceOrders(Stock stock, Orders orders, IdempotencyKeys keys, SaveOrders save, DatabaseClock clock) {
        this.stock = stock;
        this.orders = orders;
        this.keys = keys;
        this.save = save;
        this.clock = clock;
    }

    /**
     * A verdict for each placement, in order.
     *
     * <p>Keys and references are read after the stock is locked, so a repeat on another instance waits there and then
     * sees the first. If two instances race with different products under one name, the loser gets a
     * {@link DuplicateKeyException}, and should run its transaction again.
     */
    @Transactional
    public List<Verdict<Placed>> placeAll(List<Placement> placements, Lane lane) {
        return placeFrom(new Shelf(stock.lock(skusOf(placements)), Set.of()), placements, lane);
    }

    /** As {@link #placeAll}, but a product that stays locked refuses its own orders instead of failing the batch. */
    @Transactional
    List<Verdict<Placed>> placeUnlessLocked(List<Placement> placements) {
        Set<String> skus = new HashSet<>(skusOf(placements));
        Set<String> locked = stock.lockedElsewhere(skus);
        skus.removeAll(locked);
        return placeFrom(new Shelf(stock.lock(skus), locked), placements, Lane.LIVE);
    }

    /** For the winners of locked sales. Their units are set aside already, so they need no lock on the stock. */
    @Transactional
    public List<Verdict<Placed>> placeWinners(List<Placement> placements) {
        return placeFrom(new Shelf(stock.findAll(skusOf(placements)), Set.of()), placements, Lane.LIVE);
    }

    private List<Verdict<Placed>> placeFrom(Shelf shelf, List<Placement> placements, Lane lane) {
        Repeats repeats = repeatsOf(placements);
        Instant now = clock.now();
        List<Order> created = new ArrayList<>();
        List<Verdict<Placed>> verdicts = decide(placements, shelf, repeats, now, created::add);

        keys.add(repeats.newAnswers());
        save.placed(created, now, lane);
        return verdicts;
    }

    /** The verdicts that {@link #placeAll} would give with this stock. Nothing is locked or stored. */
    public List<Verdict<Placed>> rehearse(List<Placement> placements, Map<String, StockLevel> levels) {
        return decide(
                placements,
                new Shelf(new HashMap<>(levels), Set.of()),
                repeatsOf(placements),
                clock.now(),
                order -> {});
    }

    private Repeats repeatsOf(List<Placement> placements) {
        List<Order> earlier = new ArrayList<>(orders.withReferences(referencesOf(placements)));
        earlier.addAll(orders.from(placements.stream()
                .map(Placement::source)
                .filter(Objects::nonNull)
                .toList()));
        return new Repeats(keys.find(keyNamesOf(placements)), earlier);
    }

    private List<Verdict<Placed>> decide(
            List<Placement> placements, Shelf shelf, Repeats repeats, Instant now, Consumer<Order> created) {
        // Sorted, so that lists show a batch in the order of its arrival even while other threads make ids.
        Iterator<UUID> ids = Stream.generate(() -> Ids.at(now))
                .limit(placements.size())
                .sorted()
                .iterator();
        List<Verdict<Placed>> verdicts = new ArrayList<>();
        for (Placement placement : placements) {
            verdicts.add(Verdict.of(() -> repeats.replayOr(placement, () -> {
                Order order = place(ids.next(), placement, shelf, now);
                created.accept(order);
                return order;
            })));
        }
        return verdicts;
    }

    private static Order place(UUID id, Placement placement, Shelf shelf, Instant now) {
        OrderRequest request = placement.request();
        // A sale's hold may run out before its order is stored. Its winner still gets an order, which then expires.
        if (placement.saleId() == null
                && request.holdUntil() != null
                && !request.holdUntil().isAfter(now)) {
            throw Refusal.invalid("/holdUntil", "must be in the future");
        }
        var terms = new OrderTerms(
                id,
                request.reference(),
                request.reference() == null ? null : placement.order().fingerprint(),
                request.customer(),
                request.currency(),
                request.express(),
                request.waitForStock(),
                request.shipAfter(),
                request.holdUntil(),
                placement.saleId(),
                placement.placedBy(),
                now,
                placement.traceparent(),
                null,
                request.particulars(),
                placement.source(),
                null);
        Shelf.Taken taken = placement.saleId() == null
                ? shelf.take(request.lines(), request.waitForStock())
                : shelf.takeFromSale(request.lines());
        return Order.place(terms, taken.lines(), request.shipTo(), taken.missing());
    }

    private static Set<String> skusOf(List<Placement> placements) {
        return Sku.spellingsOf(placements.stream()
                .flatMap(placement -> placement.request().lines().stream())
                .map(OrderRequest.Line::sku)
                .toList());
    }

    private static Set<IdempotencyKey.Name> keyNamesOf(List<Placement> placements) {
        return placements.stream()
                .map(Placement::key)
                .filter(Objects::nonNull)
                .map(IdempotencyKey::name)
                .collect(Collectors.toSet());
    }

    private static List<String> referencesOf(List<Placement> placements) {
        return placements.stream()
                .map(placement -> placement.request().reference())
                .filter(Objects::nonNull)
                .toList();
    }
}
