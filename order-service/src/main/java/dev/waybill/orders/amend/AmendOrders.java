package dev.waybill.orders.amend;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.intake.Shelf;
import dev.waybill.orders.lookup.OrderTag;
import dev.waybill.orders.order.Amendments;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderState;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.plan.Holding;
import dev.waybill.orders.plan.NotAllowed;
import dev.waybill.orders.product.Stock;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.commit.SharedCommit;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import dev.waybill.servicekit.web.EntityTags;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Changes orders for callers. Concurrent requests share a commit. */
@Service
class AmendOrders {

    /** What is asked of a locked order. The shelf holds the products that were named. */
    interface Request {
        void makeOf(Order order, Amendments amend, Shelf shelf);
    }

    private record Amendment(
            UUID orderId, @Nullable String ifMatch, String action, Caller caller, Set<String> skus, Request request) {}

    private final Orders orders;
    private final Stock stock;
    private final SaveOrders save;
    private final AuditLog audit;
    private final Continuity continuity;
    private final SharedCommit<Amendment, OrderSnapshot> plain;

    /** Apart, because these lock stock first, and a cancel may have to lock a sale before any. */
    private final SharedCommit<Amendment, OrderSnapshot> reserving;

    AmendOrders(
            Orders orders,
            Stock stock,
            SaveOrders save,
            AuditLog audit,
            Continuity continuity,
            TransactionOperations transactions) {
        this.orders = orders;
        this.stock = stock;
        this.save = save;
        this.audit = audit;
        this.continuity = continuity;
        this.plain = new SharedCommit<>("order-amendments", transactions, batch -> amendAll(batch, false));
        this.reserving =
                new SharedCommit<>("order-edits", transactions, batch -> amendAll(batch, true), AmendOrders::bytesOf);
    }

    /** For a change that needs no more units than the order has. */
    OrderSnapshot amend(UUID id, @Nullable String ifMatch, String action, Caller caller, Consumer<Amendments> change) {
        return plain.submit(
                new Amendment(id, ifMatch, action, caller, Set.of(), (order, amend, shelf) -> change.accept(amend)));
    }

    /** For one that may need more, of the order's own products or of these. */
    OrderSnapshot reserve(
            UUID id, @Nullable String ifMatch, String action, Caller caller, Set<String> skus, Request request) {
        return reserving.submit(new Amendment(id, ifMatch, action, caller, skus, request));
    }

    private List<Verdict<OrderSnapshot>> amendAll(List<Amendment> amendments, boolean lockStock) {
        Map<UUID, Order> locked =
                orders.lock(amendments.stream().map(Amendment::orderId).toList());
        var shelf = new Shelf(lockStock ? stock.lock(skusOf(amendments, locked.values())) : new HashMap<>(), Set.of());
        // Read under the locks, so a release and the hold's expiry agree on which of them came first.
        Footing footing = continuity.footing();
        Instant now = footing.now();
        List<Verdict<OrderSnapshot>> verdicts = new ArrayList<>();
        amendments.forEach(amendment -> verdicts.add(Verdict.of(() -> {
            footing.refuseIfRestored();
            return amendOne(locked.get(amendment.orderId()), amendment, shelf, now);
        })));
        save.changed(locked.values(), now);
        return verdicts;
    }

    private OrderSnapshot amendOne(@Nullable Order order, Amendment amendment, Shelf shelf, Instant now) {
        if (order == null) {
            throw Refusal.notFound("order " + amendment.orderId());
        }
        EntityTags.requireTag(amendment.ifMatch(), () -> OrderTag.of(order.snapshot()));
        OrderState before = order.state();
        OrderSnapshot was = order.snapshot();
        try {
            amendment.request().makeOf(order, order.amend(amendment.caller().actor(), now), shelf);
        } catch (NotAllowed refused) {
            throw Refusal.conflict(refused.code(), refused.why());
        }
        if (order.state().version() != before.version()) {
            shelf.claim(Holding.of(order.planning())
                    .need()
                    .minus(Holding.of(before.planning()).need()));
            audit.record(
                    amendment.caller(),
                    amendment.action(),
                    new Named(order.id(), was.reference()),
                    OrderChanges.between(was, order.snapshot()));
        }
        return order.snapshot();
    }

    private static Set<String> skusOf(List<Amendment> amendments, Collection<Order> locked) {
        Set<String> skus = new HashSet<>();
        amendments.forEach(amendment -> skus.addAll(amendment.skus()));
        for (Order order : locked) {
            skus.addAll(Holding.of(order.planning()).need().skus());
            skus.addAll(order.planning().wanted().ordered().skus());
        }
        return skus;
    }

    private static int bytesOf(Amendment amendment) {
        return 1000 + 200 * amendment.skus().size();
    }
}
