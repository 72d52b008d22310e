package dev.waybill.orders.order;

import dev.waybill.contracts.Money;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Planning;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The amounts of money that delivery is told with a parcel. */
final class Sums {

    private Sums() {}

    /** The parcels whose value for customs, or the amount that they collect, may be another in the next planning. */
    static Predicate<Parcel> changed(OrderTerms terms, Planning current, Planning next) {
        if (!next.settled().lines().equals(current.settled().lines())) {
            return parcel -> true;
        }
        Map<Integer, Money> before = terms.collectedWith(current.wanted());
        Map<Integer, Money> after = terms.collectedWith(next.wanted());
        return parcel -> {
            // One whose scan is taken back still has the amount that it left with.
            Money told = current.settled()
                    .parcel(parcel.sequence())
                    .filter(Parcel::hasLeft)
                    .map(left -> left.carriage().collect())
                    .orElseGet(() -> before.get(parcel.sequence()));
            return !Objects.equals(told, after.get(parcel.sequence()));
        };
    }
}
