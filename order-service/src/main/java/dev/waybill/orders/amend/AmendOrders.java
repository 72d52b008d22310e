package dev.waybill.orders.amend;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.SharedCommit;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Cancels, releases and corrects orders for callers. Concurrent requests share a commit. */
@Service
public class AmendOrders {

    private record Amendment(UUID orderId, String action, Caller caller, BiConsumer<Order, Instant> change) {}

    private final Orders orders;
    private final SaveOrders save;
    private final AuditLog audit;
    private final DatabaseClock clock;
    private final SharedCommit<Amendment, OrderSnapshot> commit;

    AmendOrders(
            Orders orders, SaveOrders save, AuditLog audit, DatabaseClock clock, TransactionOperations transactions) {
        this.orders = orders;
        this.save = save;
        this.audit = audit;
        this.clock = clock;
        this.commit = new SharedCommit<>("order-amendments", transactions, this::amendAll);
    }

    public OrderSnapshot cancel(UUID id, Caller caller) {
        return commit.submit(
                new Amendment(id, "order.cancel", caller, (order, now) -> order.cancel(caller.actor(), now)));
    }

    public OrderSnapshot release(UUID id, Caller caller) {
        return commit.submit(
                new Amendment(id, "order.release", caller, (order, now) -> order.release(caller.actor(), now)));
    }

    public OrderSnapshot correctAddress(UUID id, Address address, Caller caller) {
        return commit.submit(new Amendment(
                id, "order.correct", caller, (order, now) -> order.correctAddress(address, caller.actor(), now)));
    }

    private List<Verdict<OrderSnapshot>> amendAll(List<Amendment> amendments) {
        Map<UUID, Order> locked =
                orders.lock(amendments.stream().map(Amendment::orderId).toList());
        // Read under the locks, so a release and the hold's expiry agree on which of them came first.
        Instant now = clock.now();
        List<Verdict<OrderSnapshot>> verdicts = new ArrayList<>();
        amendments.forEach(amendment ->
                verdicts.add(Verdict.of(() -> amend(locked.get(amendment.orderId()), amendment, now))));
        save.changed(locked.values(), now);
        return verdicts;
    }

    private OrderSnapshot amend(@Nullable Order order, Amendment amendment, Instant now) {
        if (order == null) {
            throw Refusal.notFound("order " + amendment.orderId());
        }
        long before = order.version();
        amendment.change().accept(order, now);
        if (order.version() != before) {
            audit.record(amendment.caller(), amendment.action(), order.id());
        }
        return order.snapshot();
    }
}
