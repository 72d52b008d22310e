package dev.waybill.orders.plan;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The plan in force, the changes that wait to take its place, and what keeps its parcels from leaving.
 *
 * <p>A label is only ever made for the settled plan. A parcel whose units a change would move is told to wait, and the
 * change settles when all such parcels are clear of their labels. So a parcel that leaves holds what the settled plan
 * says, and no unit has two labels. The changes that it overtakes are dropped, and the others apply to what stands.
 *
 * @param unsettled oldest first; each fits the plan that the earlier ones make
 * @param missing the units that it needs, and has not reserved
 */
public record Planning(Plan settled, List<Change> unsettled, Address shipTo, Hold hold, Units missing) {
    private static final int MOST_UNSETTLED = 10;

    /** The plan as it will be if every change settles. */
    public Plan wanted() {
        return unsettled.isEmpty() ? settled : steps().get(unsettled.size());
    }

    public Address addressOf(Parcel parcel) {
        return Objects.requireNonNullElse(parcel.details().shipTo(), shipTo);
    }

    public boolean lags() {
        return settled.has(Parcel::lags);
    }

    /** Whether delivery has yet to apply an instruction, or to say how the voiding of a label ended. */
    public boolean awaitsAnAnswer() {
        return lags() || !unsettled.isEmpty() || settled.has(parcel -> parcel.cancelled() && parcel.isAtTheShop());
    }

    public Planning proposing(Change change) {
        change.applyTo(wanted());
        if (unsettled.size() == MOST_UNSETTLED) {
            throw new NotAllowed(
                    "too_many_changes",
                    MOST_UNSETTLED + " changes are waiting for the delivery service. Try again when it has answered.");
        }
        return with(
                settled, Stream.concat(unsettled.stream(), Stream.of(change)).toList());
    }

    /** Cancels every parcel that is still to leave. */
    public Planning cancelling(Consumer<Happening> happened) {
        unsettled.forEach(change -> happened.accept(change.failed("The order was cancelled first.")));
        return with(settled.changing(Parcel::isOpen, parcel -> parcel.cancelling(true)), List.of());
    }

    /** For the parcels that are still to leave. Those that have left keep the address that they had. */
    public Planning addressed(Address corrected) {
        Plan plan = settled.changing(Parcel::keepsItsAddress, parcel -> parcel.to(addressOf(parcel)))
                .changing(
                        parcel -> parcel.isOpen()
                                || corrected.equals(parcel.details().shipTo()),
                        parcel -> parcel.to(null));
        return new Planning(plan, unsettled, corrected, hold, missing);
    }

    public Planning erased() {
        Plan plan = settled.changing(
                parcel -> parcel.details().shipTo() != null,
                parcel -> parcel.to(addressOf(parcel).erased()));
        return new Planning(plan, unsettled, shipTo.erased(), hold, missing);
    }

    public Planning with(Hold other) {
        return new Planning(settled, unsettled, shipTo, other, missing);
    }

    public Planning lacking(Units units) {
        return new Planning(settled, unsettled, shipTo, hold, units);
    }

    /** Drops the changes that can no longer be made, and puts the rest in force if no old label is in their way. */
    public Planning settle(Consumer<Happening> happened) {
        Planning next = this;
        for (boolean dropped = !unsettled.isEmpty(); dropped; ) {
            int waiting = next.unsettled.size();
            next = next.withoutChangesTo(
                    Parcel::keepsItsLabel,
                    parcel -> "The label of parcel " + parcel.sequence() + " could not be voided.",
                    happened);
            dropped = next.unsettled.size() < waiting;
        }
        if (!next.unsettled.isEmpty() && next.affected().stream().allMatch(Parcel::isClear)) {
            next = next.with(next.wanted(), List.of());
        }
        return hold == Hold.OPEN && !next.settled.has(Parcel::isAtTheShop) ? next.with(Hold.NONE) : next;
    }

    /** Notes what delivery must now be told of each parcel, in this version of the order. */
    public Planning instructed(Planning before, long version) {
        Set<Integer> stopped = affected().stream().map(Parcel::sequence).collect(Collectors.toSet());
        Set<Integer> stocked = Holding.stocked(this, settled);
        Plan plan = settled.changing(Parcel::getsALabel, parcel -> {
            boolean free = parcel.isReturn()
                    || (hold == Hold.NONE
                            && !stopped.contains(parcel.sequence())
                            && stocked.contains(parcel.sequence()));
            Instruction next = instructionFor(parcel, free);
            boolean news = next != parcel.instruction() || (parcel.isTold() && !asksTheSameAs(before, parcel));
            return news ? parcel.told(next, version) : parcel;
        });
        return with(plan, unsettled);
    }

    /** Has delivery told again, in this version of the order, of those such parcels that it is about to ship. */
    public Planning retelling(Predicate<Parcel> which, long version) {
        return with(
                settled.changing(
                        parcel -> parcel.isOpen() && parcel.instruction() == Instruction.SHIP && which.test(parcel),
                        parcel -> parcel.told(Instruction.SHIP, version)),
                unsettled);
    }

    /** The settled plan, and then the plan after each change. */
    List<Plan> steps() {
        List<Plan> steps = new ArrayList<>(List.of(settled));
        unsettled.forEach(change -> steps.add(change.applyTo(steps.get(steps.size() - 1))));
        return steps;
    }

    /** Drops the changes that would move the units of such a parcel, and those that then no longer fit. */
    Planning withoutChangesTo(Predicate<Parcel> fixed, Function<Parcel, String> why, Consumer<Happening> happened) {
        Plan plan = settled;
        List<Change> kept = new ArrayList<>();
        for (Change change : unsettled) {
            try {
                Plan next = change.applyTo(plan);
                Optional<Parcel> inTheWay =
                        differing(plan, next).stream().filter(fixed).findFirst();
                if (inTheWay.isEmpty()) {
                    kept.add(change);
                    plan = next;
                } else {
                    happened.accept(change.failed(why.apply(inTheWay.get())));
                }
            } catch (NotAllowed noLonger) {
                happened.accept(change.failed(noLonger.why()));
            }
        }
        return with(settled, List.copyOf(kept));
    }

    Planning with(Plan plan, List<Change> changes) {
        return new Planning(plan, changes, shipTo, hold, missing);
    }

    private List<Parcel> affected() {
        return unsettled.isEmpty() ? List.of() : differing(settled, wanted());
    }

    private boolean asksTheSameAs(Planning before, Parcel parcel) {
        return before.settled
                .parcel(parcel.sequence())
                .filter(was -> before.addressOf(was).equals(addressOf(parcel)))
                .filter(was -> before.settled.has(other -> other.replaces(was))
                        == settled.has(other -> other.replaces(parcel)))
                .isPresent();
    }

    private static Instruction instructionFor(Parcel parcel, boolean free) {
        if (parcel.hasLeft() || (free && !parcel.cancelled())) {
            return Instruction.SHIP;
        }
        if (!parcel.isTold()) {
            return Instruction.DRAFT;
        }
        return parcel.cancelled() ? Instruction.CANCEL : Instruction.WAIT;
    }

    private static List<Parcel> differing(Plan from, Plan to) {
        return from.where(
                parcel -> !to.parcel(parcel.sequence()).orElseThrow().units().equals(parcel.units()));
    }
}
