package dev.waybill.orders.order;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.plan.News;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.Planning;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Standing;
import java.util.Map;

/**
 * All of an order that changes as its parcels do.
 *
 * @param sentVersion the newest version that delivery was sent; 0 if none
 * @param questions how often delivery has been asked since it was last told or heard
 */
public record OrderState(long version, Planning planning, News.Told told, long sentVersion, int questions) {

    OrderState asked() {
        return new OrderState(version, planning, told, version, questions + 1);
    }

    OrderSnapshot snapshot(OrderTerms terms) {
        Plan plan = planning.wanted();
        Particulars said = terms.particulars();
        Map<Integer, Money> due = terms.collectedWith(plan);
        return new OrderSnapshot(
                terms.id(),
                version,
                terms.reference(),
                Standing.of(planning),
                terms.customer(),
                planning.shipTo(),
                terms.currency(),
                plan.lines().stream().map(ReservedLine::toContract).toList(),
                plan.total(),
                terms.express(),
                terms.shipAfter(),
                terms.holdUntil(),
                terms.createdAt(),
                terms.erasedAt(),
                Standing.leadingShipment(plan),
                terms.waitForStock(),
                planning.missing().lines(),
                plan.shown().stream()
                        .map(parcel -> parcel.toContract(due.get(parcel.sequence())))
                        .toList(),
                said.shippingMethod(),
                said.note(),
                said.instructions(),
                said.collect(),
                said.metadata(),
                terms.source(),
                said.collectExtra(),
                terms.phoneNumber());
    }
}
