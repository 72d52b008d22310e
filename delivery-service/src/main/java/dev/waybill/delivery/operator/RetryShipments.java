package dev.waybill.delivery.operator;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** An operator's word that the trouble is dealt with. */
@Service
class RetryShipments {

    static final int MOST_AT_ONCE = 1000;

    /** @param remaining how many of those needed attention again at once */
    record Retried(int retried, int remaining) {

        static final Retried NONE = new Retried(0, 0);

        static Retried of(List<Shipment> retried) {
            long remaining = retried.stream()
                    .filter(shipment -> shipment.attention() != null)
                    .count();
            return new Retried(retried.size(), (int) remaining);
        }

        Retried plus(Retried other) {
            return new Retried(retried + other.retried, remaining + other.remaining);
        }
    }

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final AuditLog audit;
    private final TransactionTemplate transaction;

    RetryShipments(Shipments shipments, ChangeShipments changes, AuditLog audit, TransactionTemplate transaction) {
        this.shipments = shipments;
        this.changes = changes;
        this.audit = audit;
        this.transaction = transaction;
    }

    @Transactional
    Shipment retry(UUID id, Caller caller) {
        Shipment shipment = shipments.lock(id);
        audit.record(
                caller,
                "shipment.retry",
                new Named(id, shipment.consignment().reference()),
                shipment.attention() == null
                        ? null
                        : shipment.attention().cause().wireName());
        return changes.retry(List.of(shipment), caller).get(0);
    }

    /** Leaves out those that no longer need attention. */
    Retried retryAll(List<UUID> ids, Caller caller) {
        return retryWhere(ids, shipment -> shipment.attention() != null, "selection", caller);
    }

    /** Commits as it goes, so that a large cause holds up no scan or order. */
    Retried retryAll(Cause cause, Caller caller) {
        Retried total = Retried.NONE;
        List<UUID> ids = shipments.needing(cause, null, MOST_AT_ONCE);
        while (!ids.isEmpty()) {
            total = total.plus(retryWhere(ids, shipment -> shipment.needs(cause), cause.wireName(), caller));
            ids = shipments.needing(cause, ids.get(ids.size() - 1), MOST_AT_ONCE);
        }
        return total;
    }

    private Retried retryWhere(List<UUID> ids, Predicate<Shipment> wanted, String subject, Caller caller) {
        return requireNonNull(transaction.execute(status -> {
            List<Retried> parts = new ArrayList<>();
            ByteBudget.inParts(
                    ids.stream().distinct().toList(),
                    part -> parts.add(Retried.of(changes.retry(
                            shipments.lock(part).stream().filter(wanted).toList(), caller))));
            Retried total = parts.stream().reduce(Retried.NONE, Retried::plus);
            audit.record(caller, "shipments.retry", subject, total.retried() + " retried");
            return total;
        }));
    }
}
