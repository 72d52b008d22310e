package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.store.OrderMend;
import dev.waybill.contracts.store.PreviewedOrder;
import dev.waybill.contracts.store.PreviewedOrder.Action;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.Readings;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.StoreText;
import dev.waybill.orders.store.Storefront;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Cutoff;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Reads a store while a person waits: for the preview, and to mend an order. */
@Service
public class ReviewOrders {

    private static final int PREVIEWED_AT_ONCE = 50;

    private final TakeOrders take;
    private final ApplyReadings apply;
    private final StoreProducts products;
    private final Links links;
    private final Continuity continuity;
    private final AuditLog audit;

    ReviewOrders(
            TakeOrders take,
            ApplyReadings apply,
            StoreProducts products,
            Links links,
            Continuity continuity,
            AuditLog audit) {
        this.take = take;
        this.apply = apply;
        this.products = products;
        this.links = links;
        this.continuity = continuity;
        this.audit = audit;
    }

    /** Stores nothing. The cursor is the store's own. */
    public Page<PreviewedOrder> preview(Connection store, @Nullable Instant since, @Nullable String cursor, int limit) {
        Instant now = continuity.footing().now();
        Cutoff cutoff = since == null ? store.cutoff() : new Cutoff(since, now);
        Listing<Sighting> page = store.front().openOrders(cursor, Math.min(limit, PREVIEWED_AT_ONCE));
        List<String> ids = page.items().stream().map(Sighting::id).toList();
        List<PreviewedOrder> orders = new ArrayList<>();
        String gap = page.gap();
        if (gap != null) {
            orders.add(unreadable("", "?", store.url(), gap));
        }
        if (ids.isEmpty()) {
            return new Page<>(orders, page.next());
        }
        Readings readings = readApartIfNeeded(store.front(), ids);
        Map<String, StoreProduct> catalogue = Reading.productsFor(store.front(), readings.orders(), Map.of());
        Map<String, StoreOrder> found = readings.orders().stream().collect(toMap(StoreOrder::id, order -> order));
        Map<String, Link> linked = links.findAll(store.id(), ids);
        for (Sighting sighting : page.items()) {
            StoreOrder order = found.get(sighting.id());
            StoreFailure failure = readings.failed().get(sighting.id());
            if (order != null) {
                orders.add(previewOf(store, cutoff, new Reading(order, catalogue, now), linked.get(order.id())));
            } else if (failure != null) {
                orders.add(unreadable(
                        sighting.id(),
                        sighting.number(),
                        store.pageOf(sighting.id()),
                        "The order cannot be read. " + failure.why()));
            }
        }
        return new Page<>(orders, page.next());
    }

    public OrderMend detailsOf(Connection store, String id) {
        Details details = Details.of(read(store, id), BigDecimal.ZERO);
        return new OrderMend(details.customer(), details.shipTo());
    }

    /** A doubt that the problem does not name yet is listed first, so that nobody accepts it unseen. */
    public OrderSnapshot mend(Connection store, StoreProblem problem, OrderMend mend, Once once, Caller caller) {
        Footing footing = continuity.footing();
        footing.refuseIfRestored();
        StoreOrder order = read(store, requireNonNull(problem.storeOrderId()));
        var reading = new Reading(order, Reading.productsFor(store.front(), List.of(order), Map.of()), footing.now());
        if (order.doubts().stream().anyMatch(doubt -> !problem.detail().contains(doubt.told()))) {
            apply.apply(store, reading);
            throw Refusal.conflict("new_doubt", "The order was not placed, since there is news. " + order.doubt());
        }
        products.addMissing(order, reading.asked(null, Asked.Ours.NOTHING), reading.catalogue());
        return once.commit(OrderSnapshot.class, () -> {
            OrderSnapshot placed = apply.placeMended(store, reading, mend);
            audit.record(caller, "store.mend", new Named(placed.id(), placed.reference()));
            return placed;
        });
    }

    /** Halves a group whose reply cannot be read, until the order that spoils it is alone. */
    private static Readings readApartIfNeeded(Storefront front, List<String> ids) {
        try {
            return front.orders(ids);
        } catch (StoreFailure failure) {
            if (!failure.mayBeOneOrders()) {
                throw failure;
            }
            int middle = ids.size() / 2;
            return middle == 0
                    ? new Readings(List.of(), Set.of(), Map.of(ids.get(0), failure))
                    : readApartIfNeeded(front, ids.subList(0, middle))
                            .and(readApartIfNeeded(front, ids.subList(middle, ids.size())));
        }
    }

    private static StoreOrder read(Connection store, String id) {
        Readings readings = store.front().orders(List.of(id));
        StoreFailure failure = readings.failed().get(id);
        if (failure != null) {
            throw failure;
        }
        return readings.orders().stream()
                .findFirst()
                .orElseThrow(() -> Refusal.conflict("not_ready", Wish.DELETED.told()));
    }

    private static PreviewedOrder unreadable(String id, String number, String url, String why) {
        return new PreviewedOrder(id, number, url, null, null, List.of(), null, Action.PROBLEM, why, null);
    }

    private PreviewedOrder previewOf(Connection store, Cutoff cutoff, Reading reading, @Nullable Link link) {
        TakeOrders.Decision decision =
                link == null ? take.decide(store, cutoff, reading) : new TakeOrders.Meet(link.orderId());
        Action action = Action.TAKE;
        String reason = reading.order().collect() == null ? null : "It is to be paid on delivery.";
        if (decision instanceof TakeOrders.Meet) {
            action = Action.FOLLOW;
            reason = "The order is here already.";
        } else if (decision instanceof TakeOrders.Leave left) {
            action = Action.LEAVE;
            reason = left.why();
        } else if (decision instanceof TakeOrders.Listed listed) {
            action = Action.PROBLEM;
            reason = listed.trouble().detail();
        }
        Asked asked = reading.asked(null, Asked.Ours.NOTHING);
        return new PreviewedOrder(
                reading.order().id(),
                reading.number(),
                store.pageOf(reading.order().id()),
                reading.order().createdAt(),
                StoreText.lineOrNull(asked.details().shipTo().name(), 200),
                asked.toShip().stream()
                        .map(line -> new ParcelLine(line.sku(), line.quantity()))
                        .toList(),
                asked.details().particulars().shippingMethod(),
                action,
                reason,
                decision instanceof TakeOrders.Meet here ? here.orderId() : null);
    }
}
