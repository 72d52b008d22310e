package dev.waybill.orders.erasure;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.plan.Standing;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import dev.waybill.servicekit.retention.RetentionSettings;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Erases customers from their closed orders. The order itself stays, with its reference, lines and total, because it is
 * what stops the reference from shipping again. Delivery hears of it as of any change, and is asked until it answers.
 */
@Service
public class EraseCustomers {
    private static final int BATCH = 500;

    private final Orders orders;
    private final FindCustomer customers;
    private final SaveOrders save;
    private final PersonalCopies copies;
    private final Continuity continuity;
    private final AuditLog audit;
    private final RetentionSettings retention;
    private final TransactionOperations transactions;

    EraseCustomers(
            Orders orders,
            FindCustomer customers,
            SaveOrders save,
            PersonalCopies copies,
            Continuity continuity,
            AuditLog audit,
            RetentionSettings retention,
            TransactionOperations transactions) {
        this.orders = orders;
        this.customers = customers;
        this.save = save;
        this.copies = copies;
        this.continuity = continuity;
        this.audit = audit;
        this.retention = retention;
        this.transactions = transactions;
    }

    /** Erases all of the customer's orders or, while one is open, none. Returns their ids. */
    @Transactional
    List<UUID> erase(ErasureRequest who, Caller caller) {
        FindCustomer.Found found = customers.find(who);
        ByteBudget.inParts(List.copyOf(found.orderIds()), part -> eraseOrRefuse(part, found, caller));
        copies.eraseWhatMayBeAnybodys();
        audit.record(caller, "customer.erase", "orders", found.orderIds().size() + " erased");
        return found.orderIds().stream().sorted().toList();
    }

    private void eraseOrRefuse(List<UUID> ids, FindCustomer.Found found, Caller caller) {
        Map<UUID, Order> locked = orders.lock(ids);
        ids.stream().filter(id -> !locked.containsKey(id)).findAny().ifPresent(id -> {
            throw Refusal.invalid("/orderIds", "there is no order " + id);
        });
        List<Order> theirs = List.copyOf(locked.values());
        theirs.stream()
                .filter(order -> !Standing.isClosed(order.planning()))
                .findAny()
                .ifPresent(open -> {
                    throw Refusal.conflict(
                            "order_open",
                            "Order " + open.id()
                                    + " still needs its address. Cancel it, void its return label, or wait until it has arrived.");
                });
        copies.neededBySales(theirs.stream().map(Order::id).toList()).stream()
                .findAny()
                .ifPresent(id -> {
                    throw Refusal.conflict(
                            "sale_open",
                            "Order " + id
                                    + " was won in a sale that is still open. End it or wait until it has closed.");
                });
        erase(theirs, List.copyOf(found.contacts()), caller.actor());
    }

    @Scheduled(initialDelayString = "10m", fixedDelayString = "6h")
    void eraseOldOrders() {
        if (retention.personalData() != null && !continuity.footing().restored()) {
            erasePlacedBefore(continuity.footing().now().minus(retention.personalData()));
        }
    }

    public void erasePlacedBefore(Instant time) {
        List<UUID> batch = orders.toErase(Ids.LOWEST, time, BATCH);
        while (!batch.isEmpty()) {
            ByteBudget.inParts(batch, this::eraseClosed);
            batch = orders.toErase(batch.get(batch.size() - 1), time, BATCH);
        }
        copies.eraseWhatHasNoOrder(time);
    }

    private void eraseClosed(List<UUID> ids) {
        transactions.executeWithoutResult(transaction -> {
            Map<UUID, Order> locked = orders.lock(ids);
            copies.neededBySales(ids).forEach(locked::remove);
            erase(
                    locked.values().stream()
                            .filter(order -> Standing.isClosed(order.planning()))
                            .toList(),
                    List.of(),
                    null);
        });
    }

    private void erase(List<Order> locked, List<String> contacts, @Nullable String actor) {
        Footing footing = continuity.footing();
        footing.refuseIfRestored();
        Instant now = footing.now();
        locked.forEach(order -> order.erase(actor, now));
        copies.erase(locked.stream().map(Order::snapshot).toList(), contacts);
        save.changed(locked, now);
    }
}
