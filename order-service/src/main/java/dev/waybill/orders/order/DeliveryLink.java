package dev.waybill.orders.order;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Whether the delivery service reads plans. Release 1 does not: it ships all lines of any order that is not on hold. */
@Repository
public class DeliveryLink {
    private final JdbcClient db;
    private volatile boolean readsPlans;

    DeliveryLink(JdbcClient db) {
        this.db = db;
    }

    public boolean readsPlans() {
        if (!readsPlans) {
            readsPlans = db.sql("select reads_plans from delivery_link")
                    .query(Boolean.class)
                    .single();
        }
        return readsPlans;
    }

    /** Delivery has said something that release 1 cannot. */
    public void hasShownAPlan() {
        if (!readsPlans()) {
            db.sql("update delivery_link set reads_plans = true").update();
        }
    }

    /**
     * The change as delivery may be sent it. In place of one that release 1 would misread, it is a question about an
     * order on hold: release 1 passes over that, and a later release reads the plan in it and so shows itself.
     */
    OrderChange readable(OrderChange change) {
        OrderSnapshot order = change.order();
        if (!change.event().isForDelivery() || meansTheSameWithoutItsPlan(order) || readsPlans()) {
            return change;
        }
        var onHold = new OrderSnapshot(
                order.id(),
                order.version(),
                order.reference(),
                OrderStatus.ON_HOLD,
                order.customer(),
                order.shipTo(),
                order.currency(),
                order.lines(),
                order.total(),
                order.express(),
                order.shipAfter(),
                order.holdUntil(),
                order.createdAt(),
                order.erasedAt(),
                order.shipment(),
                order.waitForStock(),
                order.backordered(),
                order.shipments(),
                order.shippingMethod(),
                order.note(),
                order.instructions(),
                order.collect(),
                order.metadata(),
                order.source(),
                order.collectExtra(),
                order.phoneNumber());
        return new OrderChange(OrderEvent.QUERIED, onHold, null, change.at(), change.traceparent(), false);
    }

    private static boolean meansTheSameWithoutItsPlan(OrderSnapshot order) {
        Instruction first = order.shipments().get(0).instruction();
        // An erased order is closed, so there is nothing left to ship.
        return order.erasedAt() != null
                || (!saysWhatRelease1Ignores(order)
                        && order.shipments().size() == 1
                        && order.shipments().get(0).sequence() == 1
                        && (first == Instruction.SHIP || first == Instruction.CANCEL));
    }

    /** It would hand over unpaid goods, choose the wrong carrier, or print half an address. */
    private static boolean saysWhatRelease1Ignores(OrderSnapshot order) {
        return order.collect()
                || order.shippingMethod() != null
                || order.instructions() != null
                || order.note() != null
                || order.shipTo().company() != null
                || order.shipTo().phone() != null;
    }
}
