package dev.waybill.orders.plan;

import dev.waybill.contracts.ShipmentStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What an order counts for in the stock. A change moves the stock by the difference between two of these, so each unit
 * moves once, whichever steps in between were never seen.
 *
 * @param gone the units that have left the shop
 * @param back those that are on the shelf again
 */
public record Holding(Units reserved, Units missing, Units gone, Units back, Units printed, Units packed) {
    public static final Holding NOTHING =
            new Holding(Units.NONE, Units.NONE, Units.NONE, Units.NONE, Units.NONE, Units.NONE);

    public static Holding of(Planning planning) {
        Plan plan = planning.settled();
        return new Holding(
                needOf(planning).minus(planning.missing()),
                planning.missing(),
                counted(plan, Parcel::hasLeft),
                counted(plan, parcel -> parcel.hasLeft() && parcel.status() == ShipmentStatus.RETURNED)
                        .plus(plan.sum(Parcel::restocked)),
                counted(plan, parcel -> isAtTheShopAnd(parcel, progress -> progress.printed() && !progress.packed())),
                counted(plan, parcel -> isAtTheShopAnd(parcel, Progress::packed)));
    }

    /** The units of its parcels that are still at the shop, there or not. */
    public Units need() {
        return reserved.plus(missing);
    }

    /** What that planning lacks, given what this one had reserved. A parcel takes its reservation with it, and back. */
    public Units missingFrom(Planning next) {
        Units goneNow = counted(next.settled(), Parcel::hasLeft);
        return needOf(next).minus(reserved.plus(gone.minus(goneNow)).minus(goneNow.minus(gone)));
    }

    /**
     * The sequences of the plan's parcels that have all of their units. One that may have a label keeps them. After that
     * the largest comes first, so what a person splits off because it is there can leave, and so can what they leave
     * behind for that reason.
     */
    static Set<Integer> stocked(Planning planning, Plan plan) {
        List<Parcel> parcels = new ArrayList<>(plan.where(Parcel::isAtTheShop));
        if (!planning.missing().isEmpty()) {
            parcels.sort(Comparator.comparing(Parcel::isClear)
                    .thenComparing(parcel -> -parcel.units().total())
                    .thenComparing(parcel -> -parcel.sequence()));
            Units there = needOf(planning).minus(planning.missing());
            for (Iterator<Parcel> each = parcels.iterator(); each.hasNext(); ) {
                Units units = each.next().units();
                if (there.holds(units)) {
                    there = there.minus(units);
                } else {
                    each.remove();
                }
            }
        }
        return parcels.stream().map(Parcel::sequence).collect(Collectors.toSet());
    }

    /** Until a change has settled, it may end in any of the plans on its way. */
    private static Units needOf(Planning planning) {
        return planning.steps().stream()
                .map(plan -> counted(plan, Parcel::isAtTheShop))
                .reduce(Units.NONE, Units::atLeast);
    }

    private static Units counted(Plan plan, Predicate<Parcel> which) {
        return plan.sum(parcel -> {
            if (!which.test(parcel)) {
                return Units.NONE;
            }
            return parcel.sequence() == 1 ? parcel.units().minus(neverReserved(plan)) : parcel.units();
        });
    }

    private static Units neverReserved(Plan plan) {
        return Units.of(
                plan.lines(),
                ReservedLine::sku,
                line -> line.source() == ReservedLine.Source.NONE ? line.quantity() : 0);
    }

    private static boolean isAtTheShopAnd(Parcel parcel, Predicate<Progress> state) {
        return parcel.isAtTheShop() && parcel.progress() != null && state.test(parcel.progress());
    }
}
