package dev.waybill.orders.plan;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a shipment's report means for the plan. Each is the whole state, so one can stand for several that never came. */
public final class Reports {
    private Reports() {}

    /** Whether it is newer than the last, which makes repeats and overtaking harmless. */
    public static boolean isNews(Planning planning, ShipmentSnapshot report) {
        return planning.settled()
                .parcel(report.sequence())
                .map(Parcel::progress)
                .map(known -> report.version() > known.version())
                .orElse(true);
    }

    /**
     * Whether the plan knows the parcel as one of delivery's and, if it has left, with what it holds. The lines of one
     * that was told to wait say nothing: a restored delivery service may have them from a change that has not settled.
     */
    public static boolean fits(Planning planning, ShipmentSnapshot report) {
        ShipmentSnapshot.InForce inForce = report.plan();
        return planning.settled()
                .parcel(report.sequence())
                .filter(parcel -> inForce == null || parcel.isTold())
                .filter(parcel -> inForce == null
                        || inForce.instruction() == Instruction.WAIT
                        || !report.status().hasLeft()
                        || parcel.units().equals(Units.of(inForce.lines())))
                .isPresent();
    }

    /** The report must be news, and fit. */
    public static Planning apply(
            Planning planning, ShipmentSnapshot report, long version, Consumer<Happening> happened) {
        Parcel known = planning.settled().parcel(report.sequence()).orElseThrow();
        if (known.progress() != null && known.progress().isAheadOf(report)) {
            return planning.with(
                    planning.settled().with(reminded(known, known.progress(), report, version)), planning.unsettled());
        }
        Parcel heard = known.at(Progress.of(report));
        if (!heard.isTold()) {
            heard = heard.told(Instruction.SHIP, report.orderVersion());
        }
        ShipmentStatus place = report.status();
        heard = heard.cancelling(
                place == ShipmentStatus.VOIDED || (heard.cancelled() && !place.hasLeft() && !heard.keepsItsLabel()));
        Planning next = heard.hasLeft() && !known.hasLeft()
                ? left(planning, heard, report.shipTo(), happened)
                : planning.with(planning.settled().with(heard), planning.unsettled());
        return hasTurnedUp(known, heard) ? turnedUp(next, heard, happened) : next;
    }

    /** At the customer's door, or, when a scan is taken back, on its way or at the shop. */
    private static boolean hasTurnedUp(Parcel known, Parcel heard) {
        if (heard.status() == ShipmentStatus.DELIVERED) {
            return known.status() != heard.status();
        }
        boolean found =
                known.status() == ShipmentStatus.LOST && heard.status().stage() < ShipmentStatus.RETURNING.stage();
        return !heard.isVoid() && (found || (known.hasLeft() && !heard.hasLeft()));
    }

    /** Delivery catches up from the next plan. It gets one unless that is under way, or cannot help. */
    private static Parcel reminded(Parcel known, Progress progress, ShipmentSnapshot report, long version) {
        Parcel noted = known.at(progress.noting(report));
        boolean helps = known.lastHeard() == ShipmentStatus.VOIDED
                ? report.status() != ShipmentStatus.VOIDING && report.attention() == null
                : report.status() != ShipmentStatus.VOIDED
                        && report.status().stage() < known.lastHeard().stage();
        return helps ? noted.told(known.instruction(), version) : noted;
    }

    private static Planning left(Planning planning, Parcel parcel, Address used, Consumer<Happening> happened) {
        Planning overtaken = planning.withoutChangesTo(
                other -> other.sequence() == parcel.sequence(),
                other -> "Parcel " + other.sequence() + " left first, with " + other.units() + ".",
                happened);
        Plan plan = overtaken.settled().with(parcel);
        if (planning.hold() != Hold.NONE) {
            happened.accept(Happening.noted(
                    "hold_failed", "Parcel " + parcel.sequence() + " left before the hold could stop it."));
        }
        if (used.equals(planning.addressOf(parcel))) {
            return overtaken.with(plan, overtaken.unsettled());
        }
        if (plan.parcels().size() > 1 || !overtaken.unsettled().isEmpty()) {
            happened.accept(Happening.noted(
                    "correction_failed",
                    "Parcel " + parcel.sequence() + " left before the correction, with the old address."));
            return overtaken.with(plan.with(parcel.to(used)), overtaken.unsettled());
        }
        happened.accept(Happening.noted(
                "correction_failed",
                "The parcel left before the correction. The order shows the address that was used."));
        return new Planning(plan.with(parcel.to(null)), List.of(), used, planning.hold(), planning.missing());
    }

    private static Planning turnedUp(Planning planning, Parcel parcel, Consumer<Happening> happened) {
        Predicate<Parcel> needless = other -> other.replaces(parcel) && other.isOpen();
        planning.settled()
                .where(needless)
                .forEach(other -> happened.accept(Happening.ofPlan(
                        "replacement_stopped",
                        "Parcel " + parcel.sequence() + " has turned up, so parcel " + other.sequence()
                                + " is cancelled.")));
        return planning.with(
                planning.settled().changing(needless, other -> other.cancelling(true)), planning.unsettled());
    }
}
