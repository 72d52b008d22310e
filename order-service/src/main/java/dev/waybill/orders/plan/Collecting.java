package dev.waybill.orders.plan;

import static java.math.BigDecimal.ZERO;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.ShipmentStatus;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Shares out what an order collects at the door, so that each unit is paid for once.
 *
 * <p>A parcel collects what its own units cost, and keeps the amount that it left with. The first one that is still at
 * the shop also takes what makes the sum exact: the extra, a cent that does not divide, a price that has changed since
 * another left. A replacement takes over the share of the parcel that it stands in for, unless that was delivered.
 */
public final class Collecting {

    private final Plan plan;
    private final Units ordered;
    private final Map<String, BigDecimal> costs = new HashMap<>();
    private final Map<Integer, Money> amounts = new HashMap<>();
    private final String currency;

    private Collecting(Plan plan, String currency) {
        this.plan = plan;
        this.ordered = plan.ordered();
        this.currency = currency;
        plan.lines().forEach(line -> costs.merge(line.sku(), new BigDecimal(line.cost()), BigDecimal::add));
    }

    /** By the sequence of each parcel at the shop that collects anything. */
    public static Map<Integer, Money> of(Plan plan, BigDecimal extra, String currency) {
        var collecting = new Collecting(plan, currency);
        Predicate<Parcel> travels = parcel -> parcel.isOutbound() && !parcel.isVoid();
        collecting.share(collecting.costOf(plan.units(travels)).add(extra), travels, collecting::costOf);
        plan.where(parcel -> parcel.hasLeft() && !collecting.wasPaidFor(parcel)).forEach(collecting::handOver);
        return collecting.amounts;
    }

    private void handOver(Parcel unpaid) {
        Predicate<Parcel> standsIn = parcel -> parcel.replaces(unpaid);
        Function<Units, BigDecimal> part = units -> partOf(unpaid, units);
        if (plan.has(standsIn)) {
            share(part.apply(plan.units(standsIn)), standsIn, part);
        }
    }

    private void share(BigDecimal due, Predicate<Parcel> among, Function<Units, BigDecimal> own) {
        BigDecimal rest = plan.where(among).stream()
                .map(Collecting::leftWith)
                .reduce(due, BigDecimal::subtract)
                .max(ZERO);
        List<Parcel> waiting = plan.where(
                among.and(parcel -> parcel.isAtTheShop() && !parcel.units().isEmpty()));
        for (int i = waiting.size() - 1; i >= 0; i--) {
            BigDecimal amount =
                    i == 0 ? rest : own.apply(waiting.get(i).units()).min(rest);
            if (amount.signum() > 0) {
                amounts.put(waiting.get(i).sequence(), new Money(amount.toPlainString(), currency));
            }
            rest = rest.subtract(amount);
        }
    }

    /** By it, or by one that it stands in for. */
    private boolean wasPaidFor(Parcel parcel) {
        Integer replaces = parcel.details().replaces();
        return parcel.status() == ShipmentStatus.DELIVERED
                || (replaces != null
                        && plan.parcel(replaces).filter(this::wasPaidFor).isPresent());
    }

    private BigDecimal partOf(Parcel parcel, Units units) {
        BigDecimal whole = costOf(parcel.units());
        return whole.signum() == 0
                ? fraction(
                        leftWith(parcel),
                        BigDecimal.valueOf(units.total()),
                        BigDecimal.valueOf(parcel.units().total()))
                : fraction(leftWith(parcel), costOf(units), whole);
    }

    private BigDecimal costOf(Units units) {
        return units.skus().stream()
                .map(sku -> fraction(
                        costs.getOrDefault(sku, ZERO),
                        BigDecimal.valueOf(units.count(sku)),
                        BigDecimal.valueOf(ordered.count(sku))))
                .reduce(ZERO, BigDecimal::add);
    }

    /** Rounded down to the places of the amount, and never more than all of it. */
    private static BigDecimal fraction(BigDecimal amount, BigDecimal part, BigDecimal whole) {
        return part.compareTo(whole) >= 0
                ? amount
                : amount.multiply(part).divide(whole, amount.scale(), RoundingMode.DOWN);
    }

    private static BigDecimal leftWith(Parcel parcel) {
        Money amount = parcel.carriage().collect();
        return amount == null ? ZERO : amount.decimal();
    }
}
