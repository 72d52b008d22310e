package dev.waybill.orders.plan;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replacements and returns. Each adds a parcel and moves no unit of another, so it is in force at once. */
public final class AfterSale {
    private AfterSale() {}

    /** Its units that no other parcel stands in for. */
    public static Units unreplaced(Plan plan, Parcel parcel) {
        return parcel.units().minus(plan.units(other -> other.replaces(parcel)));
    }

    public static List<Parcel> replaceable(Plan plan) {
        return plan.where(
                parcel -> parcel.hasLeft() && !unreplaced(plan, parcel).isEmpty());
    }

    public static Units returnable(Plan plan) {
        return delivered(plan).minus(plan.units(Parcel::isReturn));
    }

    static Units delivered(Plan plan) {
        return plan.units(AfterSale::isDelivered);
    }

    /**
     * A replacement for some units of a parcel that has left.
     *
     * @param sequence null for the only parcel that can be meant
     * @param units null for all that have no replacement yet
     */
    public static Parcel replacement(
            Planning planning, @Nullable Integer sequence, @Nullable Units units, @Nullable Address shipTo) {
        Plan plan = planning.wanted();
        Parcel source = sourceOf(plan, sequence, units);
        Units open = unreplaced(plan, source);
        if (units != null && !open.holds(units)) {
            throw new NotAllowed(
                    "not_replaceable",
                    "Parcel " + source.sequence() + " did not hold these units, or they have a replacement: "
                            + units.minus(open) + ".");
        }
        Address own = planning.shipTo().equals(shipTo) ? null : shipTo;
        return newParcel(
                plan,
                ShipmentKind.REPLACEMENT,
                units == null ? open : units,
                new Parcel.Details(null, own, source.sequence(), List.of(), false));
    }

    /** One with a label comes from where its units were delivered last. */
    public static Parcel returnOf(Planning planning, Units units, boolean label) {
        Plan plan = planning.wanted();
        if (!returnable(plan).holds(units)) {
            throw new NotAllowed(
                    "not_returnable",
                    "These units were not delivered, or are in a return already: " + units.minus(returnable(plan))
                            + ".");
        }
        Address from =
                plan
                        .where(parcel -> label
                                && isDelivered(parcel)
                                && !parcel.units().atMost(units).isEmpty())
                        .stream()
                        .reduce((earlier, later) -> later)
                        .map(parcel -> parcel.details().shipTo())
                        .orElse(null);
        return newParcel(plan, ShipmentKind.RETURN, units, new Parcel.Details(null, from, null, List.of(), label));
    }

    public static Parcel withoutLabel(Planning planning, int sequence) {
        Parcel parcel = planning.settled()
                .parcel(sequence)
                .filter(it -> it.details().label())
                .orElseThrow(
                        () -> new NotAllowed("not_voidable", "The order has no return " + sequence + " with a label."));
        if (parcel.lastHeard().hasLeft()) {
            throw new NotAllowed("not_voidable", "The label has been used.");
        }
        return parcel.cancelling(true);
    }

    /** The lines are all that has come in of their products, so a repeat changes nothing. A label that was not needed is voided. */
    public static Parcel received(Planning planning, int sequence, List<ReceivedLine> lines) {
        Parcel parcel = planning.settled()
                .parcel(sequence)
                .filter(Parcel::isReturn)
                .orElseThrow(() -> new NotAllowed("not_receivable", "The order has no return " + sequence + "."));
        Set<String> named = lines.stream().map(ReceivedLine::sku).collect(Collectors.toSet());
        Parcel after = parcel.receiving(Stream.concat(
                        parcel.details().received().stream().filter(line -> !named.contains(line.sku())),
                        lines.stream())
                .filter(line -> line.quantity() > 0)
                .sorted(Comparator.comparing(ReceivedLine::sku).thenComparing(ReceivedLine::restock))
                .toList());
        if (!parcel.units().holds(after.received())) {
            throw new NotAllowed(
                    "not_receivable",
                    "The return does not hold these units: " + after.received().minus(parcel.units()) + ".");
        }
        return after.details().label()
                        && after.received().holds(after.units())
                        && !after.lastHeard().hasLeft()
                        && !after.equals(parcel)
                ? after.cancelling(true)
                : after;
    }

    public static Planning with(Planning planning, Parcel parcel) {
        return planning.with(planning.settled().with(parcel), planning.unsettled());
    }

    private static boolean isDelivered(Parcel parcel) {
        return parcel.hasLeft() && parcel.status() == ShipmentStatus.DELIVERED;
    }

    private static Parcel newParcel(Plan plan, ShipmentKind kind, Units units, Parcel.Details details) {
        return plan.adding(kind, units, details).parcel(plan.freeSequence()).orElseThrow();
    }

    private static Parcel sourceOf(Plan plan, @Nullable Integer sequence, @Nullable Units units) {
        List<Parcel> candidates = replaceable(plan).stream()
                .filter(parcel -> sequence == null || parcel.sequence() == sequence)
                .toList();
        if (candidates.isEmpty()) {
            throw new NotAllowed(
                    "not_replaceable",
                    sequence == null
                            ? "No parcel has left that has no replacement yet."
                            : "Parcel " + sequence + " has not left, or has a replacement already.");
        }
        candidates = narrowed(
                candidates, parcel -> units == null || unreplaced(plan, parcel).holds(units));
        candidates = narrowed(candidates, parcel -> parcel.status() == ShipmentStatus.LOST);
        if (candidates.size() > 1) {
            throw new NotAllowed("not_replaceable", "Several parcels could be meant. Give the sequence of one.");
        }
        return candidates.get(0);
    }

    private static List<Parcel> narrowed(List<Parcel> parcels, Predicate<Parcel> likely) {
        return parcels.stream().anyMatch(likely)
                ? parcels.stream().filter(likely).toList()
                : parcels;
    }
}
