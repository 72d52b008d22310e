package dev.waybill.orders.plan;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentSnapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a plan from delivery's shipments, once the order's own record has turned out to be the older one. Delivery
 * knows what each parcel holds, but no price, no receipt and no parcel that has yet to be handed to it.
 */
public final class Adoption {
    private Adoption() {}

    /**
     * The planning in which delivery is told what it has already.
     *
     * @param all every shipment of the order, each with its plan
     * @param lineOf a line for a product that the order does not know
     */
    public static Planning of(
            Planning own,
            List<ShipmentSnapshot> all,
            Function<String, ReservedLine> lineOf,
            Consumer<Happening> happened) {
        Address shipTo = addressIn(all).orElse(own.shipTo());
        Plan plan = own.settled()
                .changing(Parcel::keepsItsAddress, parcel -> parcel.to(unless(shipTo, own.addressOf(parcel))));
        List<Parcel> displaced = new ArrayList<>();
        for (ShipmentSnapshot report : all) {
            Optional<Parcel> known = plan.parcel(report.sequence());
            // Delivery knows a return only by its label, and never what was received of it.
            Optional<Parcel> sameReturn =
                    known.filter(parcel -> parcel.details().label()
                            && Objects.requireNonNull(report.plan()).kind() == ShipmentKind.RETURN);
            known.filter(parcel -> parcel.isReturn() && sameReturn.isEmpty()).ifPresent(displaced::add);
            if (Reports.isNews(own, report)
                    && known.map(Parcel::progress)
                            .filter(it -> it.isAheadOf(report))
                            .isEmpty()) {
                plan = plan.with(parcelOf(report, shipTo)
                        .receiving(sameReturn
                                .map(parcel -> parcel.details().received())
                                .orElse(List.of())));
            }
        }
        for (Parcel parcel : displaced) {
            plan = plan.with(Parcel.draft(plan.freeSequence(), parcel.kind(), parcel.units(), parcel.details()));
        }
        own.unsettled()
                .forEach(change -> happened.accept(
                        change.failed("The database was restored before it was known to have settled.")));
        plan = withoutSurplus(countedOnce(plan, all), lineOf, happened);
        Units unplaced = plan.ordered().minus(plan.units(Parcel::isOutbound));
        // A release would have handed the drafts to delivery.
        boolean stillHeld = own.hold() == Hold.OPEN && plan.has(parcel -> parcel.isOpen() && !parcel.isTold());
        boolean doubtful =
                !unplaced.isEmpty() || plan.has(parcel -> parcel.isOpen() && parcel.instruction() == Instruction.WAIT);
        if (!unplaced.isEmpty()) {
            plan = plan.with(
                    Parcel.draft(plan.freeSequence(), ShipmentKind.OUTBOUND, unplaced, Parcel.Details.after(null)));
        }
        if (doubtful) {
            happened.accept(Happening.of(
                    OrderEvent.HELD,
                    "It was held or changed after the backup"
                            + (unplaced.isEmpty() ? "" : ", and no parcel holds " + unplaced)
                            + ". Check its lines, and release it."));
        }
        return new Planning(plan, List.of(), shipTo, doubtful || stillHeld ? Hold.OPEN : Hold.NONE, own.missing());
    }

    /** Units that a change was moving show under the label that still stands, and in the parcel that waits for them. */
    private static Plan countedOnce(Plan adopted, List<ShipmentSnapshot> all) {
        Units twice = all.stream()
                .map(report -> Objects.requireNonNull(report.plan()))
                .filter(inForce -> inForce.kind() == ShipmentKind.OUTBOUND)
                .map(inForce -> Units.of(inForce.lines())
                        .minus(Units.of(Objects.requireNonNullElse(inForce.planned(), inForce.lines()))))
                .reduce(Units.NONE, Units::plus);
        Plan plan = adopted;
        for (ShipmentSnapshot report : all) {
            Parcel parcel = adopted.parcel(report.sequence()).orElseThrow();
            Units moving = twice.atMost(parcel.units());
            boolean waits = parcel.isOutbound() && parcel.isOpen() && parcel.instruction() == Instruction.WAIT;
            if (waits && report.trackingCode() == null && !moving.isEmpty()) {
                plan = plan.with(parcel.holding(parcel.units().minus(moving)));
                twice = twice.minus(moving);
            }
        }
        return plan;
    }

    /** What delivery's parcels hold comes first, then what was cancelled, and then the order's own drafts. */
    private static Plan withoutSurplus(
            Plan adopted, Function<String, ReservedLine> lineOf, Consumer<Happening> happened) {
        Units carried = adopted.units(parcel -> parcel.isOutbound() && parcel.isTold() && !parcel.isVoid());
        Units unknown = carried.minus(adopted.ordered());
        if (!unknown.isEmpty()) {
            happened.accept(Happening.ofPlan("edited", "Added from its parcels, without a price: " + unknown + "."));
        }
        Units cancelled =
                adopted.lines().isEmpty() && carried.isEmpty() ? adopted.units(Parcel::isOutbound) : Units.NONE;
        Units added = unknown.plus(cancelled);
        Plan plan = new Plan(
                Stream.concat(
                                adopted.lines().stream(),
                                added.skus().stream()
                                        .map(sku -> lineOf.apply(sku).times(added.count(sku))))
                        .toList(),
                adopted.parcels());
        Units rest = plan.ordered().minus(carried);
        List<Parcel> others =
                new ArrayList<>(plan.where(parcel -> parcel.isOutbound() && (!parcel.isTold() || parcel.isVoid())));
        others.sort(Comparator.comparing(parcel -> !parcel.isTold()));
        for (Parcel parcel : others) {
            plan = plan.with(parcel.holding(parcel.units().atMost(rest)));
            rest = rest.minus(parcel.units());
        }
        return plan;
    }

    private static Parcel parcelOf(ShipmentSnapshot report, Address shipTo) {
        ShipmentSnapshot.InForce inForce = Objects.requireNonNull(report.plan());
        boolean cancelled =
                inForce.instruction() == Instruction.CANCEL && !report.status().hasLeft();
        return new Parcel(
                report.sequence(),
                inForce.kind(),
                Units.of(inForce.lines()),
                new Parcel.Details(
                        inForce.shipAfter(),
                        unless(shipTo, report.shipTo()),
                        inForce.replaces(),
                        List.of(),
                        inForce.kind() == ShipmentKind.RETURN),
                cancelled,
                inForce.instruction(),
                report.orderVersion(),
                Progress.of(report));
    }

    /** That of the outbound parcel which delivery heard of last. */
    private static Optional<Address> addressIn(List<ShipmentSnapshot> all) {
        return all.stream()
                .filter(report -> Objects.requireNonNull(report.plan()).kind() == ShipmentKind.OUTBOUND)
                .max(Comparator.comparing(
                                (ShipmentSnapshot report) -> !report.status().hasLeft())
                        .thenComparingInt(ShipmentSnapshot::sequence))
                .map(ShipmentSnapshot::shipTo);
    }

    private static @Nullable Address unless(Address usual, Address address) {
        return usual.equals(address) ? null : address;
    }
}
