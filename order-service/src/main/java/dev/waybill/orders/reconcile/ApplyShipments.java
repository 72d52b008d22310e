package dev.waybill.orders.reconcile;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.sync.AllParcels;
import dev.waybill.contracts.sync.Listed;
import dev.waybill.contracts.sync.PlansWanted;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.BatchTooLarge;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.inbox.MessageHandler;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.orders.order.DeliveryLink;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.restore.OrdersInDoubt;
import dev.waybill.orders.restore.SendPlans;
import dev.waybill.servicekit.accounts.CompareRosters;
import dev.waybill.servicekit.accounts.Held;
import dev.waybill.servicekit.events.Envelopes;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Moves orders as the delivery service's reports say. The inbox owns the transaction. */
@Component
class ApplyShipments implements MessageHandler {
    /** The orders fit the budget, but each report is announced with all of its order, which may have fifty parcels. */
    private static final long MOST_BYTES_OF_NEWS = 4L * ByteBudget.BYTES;

    private final Envelopes envelopes;
    private final Orders orders;
    private final SaveOrders save;
    private final AdoptParcels adoption;
    private final CompareParcels comparison;
    private final CloseGap gap;
    private final SendPlans plans;
    private final DeliveryLink delivery;
    private final Continuity continuity;
    private final CompareRosters rosters;

    ApplyShipments(
            Envelopes envelopes,
            Orders orders,
            SaveOrders save,
            AdoptParcels adoption,
            CompareParcels comparison,
            CloseGap gap,
            SendPlans plans,
            DeliveryLink delivery,
            Continuity continuity,
            CompareRosters rosters) {
        this.rosters = rosters;
        this.envelopes = envelopes;
        this.orders = orders;
        this.save = save;
        this.adoption = adoption;
        this.comparison = comparison;
        this.gap = gap;
        this.plans = plans;
        this.delivery = delivery;
        this.continuity = continuity;
    }

    @Override
    public void handle(List<Message> batch) {
        List<ShipmentSnapshot> reports = new ArrayList<>();
        List<AllParcels> wholes = new ArrayList<>();
        List<Listed> lists = new ArrayList<>();
        List<PlansWanted> questions = new ArrayList<>();
        for (Message message : batch) {
            switch (message.topic()) {
                case Listed.TOPIC ->
                    lists.add(envelopes.read(message, Listed.class).data());
                case AllParcels.TOPIC ->
                    wholes.add(envelopes.read(message, AllParcels.class).data());
                case PlansWanted.TOPIC ->
                    questions.add(envelopes.read(message, PlansWanted.class).data());
                case Held.TOPIC -> rosters.hear(message);
                default -> reports.add(read(message));
            }
        }
        if (!reports.isEmpty() || !wholes.isEmpty()) {
            apply(reports, wholes, batch.size() > 1);
        }
        lists.forEach(gap::check);
        questions.forEach(plans::answer);
    }

    private void apply(List<ShipmentSnapshot> reports, List<AllParcels> wholes, boolean divisible) {
        wholes.forEach(whole -> reports.addAll(whole.shipments()));
        reports.sort(Comparator.comparingLong(ShipmentSnapshot::version));
        Map<UUID, Order> locked = new HashMap<>(
                orders.lock(reports.stream().map(ShipmentSnapshot::orderId).toList()));
        Footing footing = continuity.footing();
        Instant now = footing.now();
        if (reports.stream().anyMatch(report -> report.plan() != null)) {
            delivery.hasShownAPlan();
        }
        if (footing.hasGap() && reports.stream().anyMatch(report -> showsALoss(report, locked.get(report.orderId())))) {
            continuity.confirmRestore("delivery has been told what it does not remember saying");
            footing = continuity.footing();
        }
        Set<UUID> whole = wholes.stream().map(AllParcels::orderId).collect(Collectors.toSet());
        adoption.whereBehind(wholes, locked, now);
        Set<UUID> behind = new LinkedHashSet<>();
        for (ShipmentSnapshot report : reports) {
            Order order = locked.get(report.orderId());
            if (order == null && report.plan() == null) {
                throw new UnusableMessage(
                        "There is no order " + report.orderId() + ". Was this database restored from an older backup?");
            }
            if (order == null
                    || order.isBehind(report)
                    || (report.plan() != null
                            && !whole.contains(order.id())
                            && OrdersInDoubt.needsAllParcels(order, footing))) {
                behind.add(report.orderId());
            }
        }
        // One parcel alone does not tell what became of a plan, so such an order waits for all of them.
        long bytes = 0;
        for (ShipmentSnapshot report : reports) {
            if (!behind.contains(report.orderId())) {
                Order order = Objects.requireNonNull(locked.get(report.orderId()));
                order.follow(report, now);
                bytes += bytesOfNews(order);
            }
            if (bytes > MOST_BYTES_OF_NEWS && divisible) {
                throw new BatchTooLarge();
            }
        }
        comparison.askForAllParcels(behind, now);
        // Each message is the whole state, so delivery's answer makes up for one that could not be applied.
        orders.askSoon(save.changedUnlessStockIsLocked(locked.values(), now));
    }

    private static long bytesOfNews(Order order) {
        Plan plan = order.planning().settled();
        return 200L
                * (plan.lines().size()
                        + plan.parcels().stream()
                                .mapToInt(parcel -> parcel.units().skus().size())
                                .sum());
    }

    private static boolean showsALoss(ShipmentSnapshot report, @Nullable Order order) {
        return report.plan() != null && (order == null || order.isBehind(report));
    }

    private ShipmentSnapshot read(Message message) {
        ShipmentSnapshot shipment =
                envelopes.read(message, ShipmentSnapshot.class).data();
        if (Stream.of(shipment.id(), shipment.orderId(), shipment.status(), shipment.shipTo())
                .anyMatch(Objects::isNull)) {
            throw new UnusableMessage("A shipment needs its id, orderId, status and shipTo.");
        }
        return shipment;
    }
}
