package dev.waybill.orders.plan;

import dev.waybill.contracts.ShipmentKind;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An order's lines, and the parcels that they travel in.
 *
 * <p>Every unit of the lines is in exactly one outbound parcel, which may be cancelled. Each method keeps that so.
 *
 * @param parcels by sequence. None is ever removed, so a sequence that delivery knows is never used again.
 */
public record Plan(List<ReservedLine> lines, List<Parcel> parcels) {
    static final int MOST_PARCELS = 50;
    static final int MOST_PARCEL_LINES = 10_000;

    public static Plan inOneParcel(List<ReservedLine> lines, @Nullable Instant shipAfter) {
        return new Plan(
                lines,
                List.of(Parcel.draft(1, ShipmentKind.OUTBOUND, unitsOf(lines), Parcel.Details.after(shipAfter))));
    }

    public Units ordered() {
        return unitsOf(lines);
    }

    /** A decimal with the places of the prices. */
    public String total() {
        return lines.stream()
                .map(line -> new BigDecimal(line.cost()))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .toPlainString();
    }

    public Optional<Parcel> parcel(int sequence) {
        return parcels.stream().filter(parcel -> parcel.sequence() == sequence).findFirst();
    }

    public List<Parcel> where(Predicate<Parcel> wanted) {
        return parcels.stream().filter(wanted).toList();
    }

    public boolean has(Predicate<Parcel> wanted) {
        return parcels.stream().anyMatch(wanted);
    }

    public Units units(Predicate<Parcel> wanted) {
        return sum(parcel -> wanted.test(parcel) ? parcel.units() : Units.NONE);
    }

    /** Without the drafts that an edit left empty, which nobody has heard of. */
    public List<Parcel> shown() {
        return where(parcel -> parcel.isTold() || !parcel.units().isEmpty());
    }

    /** The units that an edit must keep. */
    public Units left() {
        return units(parcel -> parcel.isOutbound() && parcel.hasLeft());
    }

    /** The units that an edit or a split can move. */
    public Units movable() {
        return units(Plan::isMovable);
    }

    public boolean hasCancelledUnits() {
        return has(parcel ->
                parcel.isOutbound() && parcel.cancelled() && !parcel.units().isEmpty());
    }

    /** More units join the first parcel that is still to leave, or else make a new one. */
    Plan edited(List<ReservedLine> wanted) {
        if (hasCancelledUnits()) {
            throw new NotAllowed("not_editable", "The order is cancelled, or what had not left of it.");
        }
        Units target = unitsOf(wanted);
        if (!target.holds(left())) {
            throw new NotAllowed("not_editable", "These units have left already: " + left().minus(target) + ".");
        }
        Units added = target.minus(ordered());
        Plan grown = added.isEmpty()
                ? this
                : where(Plan::isMovable).stream()
                        .findFirst()
                        .map(first -> with(first.holding(first.units().plus(added))))
                        .orElseGet(() -> adding(ShipmentKind.OUTBOUND, added, Parcel.Details.after(null)));
        return new Plan(wanted, grown.without(ordered().minus(target)).parcels).withinLimits();
    }

    /** @param shipAfter null for the time of the parcel that they come from */
    Plan split(Units units, @Nullable Instant shipAfter) {
        if (!movable().holds(units)) {
            throw new NotAllowed(
                    "not_splittable", "The order has no such units waiting to leave: " + units.minus(movable()) + ".");
        }
        if (units.equals(movable())) {
            throw new NotAllowed("not_splittable", "Those are all of the units that are waiting to leave.");
        }
        Parcel source = sources().stream()
                .filter(parcel -> !parcel.units().atMost(units).isEmpty())
                .findFirst()
                .orElseThrow();
        Instant due = shipAfter == null ? source.details().shipAfter() : shipAfter;
        return without(units).adding(ShipmentKind.OUTBOUND, units, Parcel.Details.after(due));
    }

    Plan adding(ShipmentKind kind, Units units, Parcel.Details details) {
        return with(Parcel.draft(freeSequence(), kind, units, details)).withinLimits();
    }

    int freeSequence() {
        return IntStream.iterate(1, next -> next + 1)
                .filter(next -> parcel(next).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** In place of the one with its sequence, if there is one. */
    Plan with(Parcel parcel) {
        return new Plan(
                lines,
                Stream.concat(
                                parcels.stream().filter(other -> other.sequence() != parcel.sequence()),
                                Stream.of(parcel))
                        .sorted(Comparator.comparingInt(Parcel::sequence))
                        .toList());
    }

    Plan changing(Predicate<Parcel> which, UnaryOperator<Parcel> change) {
        return new Plan(
                lines,
                parcels.stream()
                        .map(parcel -> which.test(parcel) ? change.apply(parcel) : parcel)
                        .toList());
    }

    Units sum(Function<Parcel, Units> share) {
        return parcels.stream().map(share).reduce(Units.NONE, Units::plus);
    }

    private Plan without(Units units) {
        Plan plan = this;
        Units toTake = units;
        for (Parcel parcel : sources()) {
            Units taken = toTake.atMost(parcel.units());
            plan = plan.with(parcel.holding(parcel.units().minus(taken)));
            toTake = toTake.minus(taken);
        }
        return plan;
    }

    /** Drafts first, which cost no label, and then the latest. */
    private List<Parcel> sources() {
        return where(Plan::isMovable).stream()
                .sorted(Comparator.comparing(Parcel::isTold).thenComparing(Parcel::sequence, Comparator.reverseOrder()))
                .toList();
    }

    private Plan withinLimits() {
        int parcelLines = parcels.stream()
                .mapToInt(parcel -> parcel.units().skus().size())
                .sum();
        if (parcels.size() > MOST_PARCELS || parcelLines > MOST_PARCEL_LINES) {
            throw new NotAllowed(
                    "too_many_changes",
                    "An order can have " + MOST_PARCELS + " parcels, with " + MOST_PARCEL_LINES + " lines in all.");
        }
        return this;
    }

    private static boolean isMovable(Parcel parcel) {
        return parcel.isOutbound() && parcel.isOpen();
    }

    private static Units unitsOf(List<ReservedLine> lines) {
        return Units.of(lines, ReservedLine::sku, ReservedLine::quantity);
    }
}
