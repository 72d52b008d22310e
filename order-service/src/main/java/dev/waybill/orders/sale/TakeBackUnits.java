package dev.waybill.orders.sale;

import dev.waybill.orders.order.OrderTerms;
import dev.waybill.orders.order.ReservedLine;
import dev.waybill.orders.order.SaleUnits;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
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
    public Set<UUID> takeBack(List<OrderTerms> cancelled) {
        Sales.Locked locked =
                sales.lock(cancelled.stream().map(TakeBackUnits::saleOf).toList());
        Set<UUID> kept = new HashSet<>();
        for (OrderTerms order : cancelled) {
            int units = order.lines().stream().mapToInt(ReservedLine::quantity).sum();
            if (locked.get(saleOf(order)).takeBack(units)) {
                kept.add(order.id());
            }
        }
        locked.save();
        bell.ringAfterCommit();
        return kept;
    }

    private static UUID saleOf(OrderTerms order) {
        return Objects.requireNonNull(order.saleId());
    }
}
