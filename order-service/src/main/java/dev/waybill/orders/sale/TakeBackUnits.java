package dev.waybill.orders.sale;

import dev.waybill.orders.order.SaleUnits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Puts the units of cancelled orders back on sale, unless their sale is closed. */
@Component
class TakeBackUnits implements SaleUnits {

    private final Sales sales;
    private final KeeperBell bell;

    TakeBackUnits(Sales sales, KeeperBell bell) {
        this.sales = sales;
        this.bell = bell;
    }

    @Override
    public Set<UUID> takeBack(List<Freed> cancelled) {
        Sales.Locked locked = sales.lock(cancelled.stream().map(Freed::saleId).toList());
        Set<UUID> kept = new HashSet<>();
        for (Freed order : cancelled) {
            if (locked.get(order.saleId()).takeBack(order.units(), order.last())) {
                kept.add(order.orderId());
            }
        }
        locked.save();
        bell.ringAfterCommit();
        return kept;
    }
}
