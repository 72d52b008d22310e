package dev.waybill.orders.order;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderSource;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.orders.plan.AfterSale;
import dev.waybill.orders.plan.Change;
import dev.waybill.orders.plan.Happening;
import dev.waybill.orders.plan.Hold;
import dev.waybill.orders.plan.NotAllowed;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.Planning;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Standing;
import dev.waybill.orders.plan.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a caller can ask of one order. Each method throws {@link NotAllowed}, or changes nothing when it is a repeat. */
public final class Amendments {

    /** How many units of a product an order can still have. */
    public interface Spare extends ToLongFunction<String> {}

    private final Order order;
    private final @Nullable String actor;
    private final Instant now;

    Amendments(Order order, @Nullable String actor, Instant now) {
        this.order = order;
        this.actor = actor;
        this.now = now;
    }

    /** Final at once for parcels that delivery does not know. For the others it decides the race with the dispatch. */
    public void cancel() {
        if (order.status() == OrderStatus.CANCEL_PENDING || order.status() == OrderStatus.CANCELLED) {
            return;
        }
        require(Option.CANCEL, "not_cancellable");
        cancel(null);
    }

    public void expireHold() {
        if (order.status() == OrderStatus.ON_HOLD && holdHasRunOut()) {
            cancel("The hold ran out.");
        }
    }

    /** A hold that would run out waits for a person instead. */
    public void keepOnHold() {
        if (order.status() == OrderStatus.ON_HOLD && order.planning().hold() == Hold.TIMED) {
            change(
                    order.planning().with(Hold.OPEN),
                    Happening.noted(
                            "restored",
                            "Both databases were restored, so it may have been released since. Its hold no longer runs"
                                    + " out: check it in the shop, then release or cancel it."));
        }
    }

    public void hold() {
        if (order.status() != OrderStatus.ON_HOLD) {
            require(Option.HOLD, "not_holdable");
            change(order.planning().with(Hold.OPEN), Happening.of(OrderEvent.HELD, null));
        }
    }

    public void release() {
        if (holdHasRunOut()) {
            throw new NotAllowed(
                    "hold_expired", "The hold ran out at " + order.terms().holdUntil() + ", which cancels the order.");
        }
        if (order.status() == OrderStatus.CANCELLED) {
            throw new NotAllowed("not_releasable", "The order is cancelled.");
        }
        if (order.status() == OrderStatus.ON_HOLD) {
            Planning released = order.planning().with(Hold.NONE);
            OrderEvent event = Standing.of(released) == OrderStatus.ACCEPTED ? OrderEvent.ACCEPTED : OrderEvent.CHANGED;
            boolean first = order.planning().hold() == Hold.TIMED && event == OrderEvent.ACCEPTED;
            change(released, new Happening(first ? "accepted" : "released", event, null, "Released from its hold."));
        }
    }

    public void correctAddress(Address corrected) {
        require(Option.CORRECT_ADDRESS, "not_correctable");
        Planning planning = order.planning();
        if (planning.wanted()
                .has(parcel -> parcel.isOpen() && !planning.addressOf(parcel).equals(corrected))) {
            OrderEvent event = order.status() == OrderStatus.ON_HOLD ? OrderEvent.HELD : OrderEvent.CORRECTED;
            change(planning.addressed(corrected), new Happening(OrderEvent.CORRECTED.wireName(), event, null, null));
        }
    }

    /** Both must have passed the checks of a new order. A parcel that has left collects what it left with. */
    public void restate(Customer customer, Particulars particulars) {
        OrderTerms restated = order.terms().restated(customer, particulars);
        if (order.terms().erasedAt() == null && !restated.equals(order.terms())) {
            order.restate(restated, Happening.ofPlan("restated", "The details of the order have changed."), actor, now);
        }
    }

    /** For an order that came another way first, as in a file. */
    public void linkTo(OrderSource source) {
        if (!source.equals(order.terms().source())) {
            order.restate(
                    order.terms().from(source),
                    Happening.ofPlan("linked", "It is order " + source.number() + " of its store."),
                    actor,
                    now);
        }
    }

    /** For a cancelled order that its store has opened again, and that a new one takes the place of. */
    public void unlink() {
        order.restate(
                order.terms().from(null),
                Happening.ofPlan("unlinked", "Its store has opened it again, so it is placed anew."),
                actor,
                now);
    }

    /** Changes nothing, but says on the timeline and to subscribers that a person is needed. */
    public void needsAttention(String why) {
        change(order.planning(), Happening.of(OrderEvent.ATTENTION_NEEDED, why));
    }

    /** The lines are all that the order should hold. */
    public void edit(List<ReservedLine> lines, Spare spare) {
        Plan before = order.planning().wanted();
        if (lines.equals(before.lines())) {
            return;
        }
        if (order.terms().saleId() != null) {
            throw new NotAllowed("not_editable", "The order was won in a sale, which decides what it holds.");
        }
        require(Option.EDIT, "not_editable");
        Planning proposed = order.planning().proposing(new Change.Edit(lines));
        Units added = proposed.wanted().ordered().minus(before.ordered());
        Units removed = before.ordered().minus(proposed.wanted().ordered());
        String what = (added.isEmpty() ? "" : "Added " + added + ". ")
                + (removed.isEmpty() ? "" : "Removed " + removed + ".");
        change(proposed, Happening.ofPlan("edited", what.isEmpty() ? "The units are the same." : what.strip()), spare);
    }

    public void split(Units units, @Nullable Instant shipAfter) {
        require(Option.SPLIT, "not_splittable");
        change(
                order.planning().proposing(new Change.Split(units, shipAfter)),
                Happening.ofPlan("split", "Moved " + units + " to a parcel of their own."));
    }

    public void reship(
            String reason, @Nullable Integer sequence, @Nullable Units units, @Nullable Address shipTo, Spare spare) {
        require(Option.RESHIP, "not_replaceable");
        Parcel parcel = AfterSale.replacement(order.planning(), sequence, units, shipTo);
        String what =
                "replaces " + parcel.units() + " of parcel " + parcel.details().replaces() + ". " + reason;
        change(
                AfterSale.with(order.planning(), parcel),
                Happening.ofPlan("replacement_planned", what).about(parcel.sequence()),
                spare);
    }

    /** With a label, the shop makes one for the customer to send the units with. */
    public void announceReturn(Units units, String reason, boolean label) {
        if (label && order.terms().erasedAt() != null) {
            throw new NotAllowed("not_returnable", "The customer was erased, so there is no address for a label.");
        }
        Parcel parcel = AfterSale.returnOf(order.planning(), units, label);
        change(
                AfterSale.with(order.planning(), parcel),
                Happening.ofPlan(
                                "return_announced",
                                units + " will come back." + (order.terms().erasedAt() == null ? " " + reason : ""))
                        .about(parcel.sequence()));
    }

    /** The return is still expected, by other means. */
    public void voidReturnLabel(int sequence) {
        Parcel parcel = AfterSale.withoutLabel(order.planning(), sequence);
        if (!order.planning().settled().parcels().contains(parcel)) {
            change(
                    AfterSale.with(order.planning(), parcel),
                    Happening.ofPlan("return_label_withdrawn", "its label is no longer wanted.")
                            .about(sequence));
        }
    }

    public void receiveReturn(int sequence, List<ReceivedLine> lines) {
        Parcel parcel = AfterSale.received(order.planning(), sequence, lines);
        if (!order.planning().settled().parcels().contains(parcel)) {
            String what = parcel.received().isEmpty()
                    ? "nothing has come back."
                    : parcel.received() + " came back, of which "
                            + parcel.restocked().total() + " can be sold again.";
            change(
                    AfterSale.with(order.planning(), parcel),
                    Happening.of(OrderEvent.RETURN_RECEIVED, what).about(sequence));
        }
    }

    public OrderOptions options() {
        Plan plan = order.planning().wanted();
        return new OrderOptions(
                Stream.of(Option.values()).filter(this::allows).toList(),
                plan.left().lines(),
                plan.movable().lines(),
                AfterSale.replaceable(plan).stream()
                        .map(parcel -> new OrderOptions.Replaceable(
                                parcel.sequence(),
                                AfterSale.unreplaced(plan, parcel).lines()))
                        .toList(),
                AfterSale.returnable(plan).lines(),
                !order.planning().unsettled().isEmpty(),
                order.planning().awaitsAnAnswer());
    }

    private boolean allows(Option option) {
        Plan plan = order.planning().wanted();
        OrderStatus status = order.status();
        boolean lives = status != OrderStatus.CANCEL_PENDING && order.terms().erasedAt() == null;
        return switch (option) {
            case CANCEL, CORRECT_ADDRESS -> lives && plan.has(Parcel::isOpen);
            case HOLD -> lives && plan.has(Parcel::isOpen) && status != OrderStatus.ON_HOLD;
            case RELEASE -> status == OrderStatus.ON_HOLD && !holdHasRunOut();
            case EDIT -> lives && !plan.hasCancelledUnits() && order.terms().saleId() == null;
            case SPLIT -> lives && plan.movable().total() > 1;
            case RESHIP -> lives && !AfterSale.replaceable(plan).isEmpty();
            case RETURN -> !AfterSale.returnable(plan).isEmpty();
            case RECEIVE -> plan.has(Parcel::isReturn);
        };
    }

    private void require(Option option, String code) {
        if (!allows(option)) {
            throw new NotAllowed(
                    code,
                    "The order is " + order.status().wireName().replace('_', ' ') + ": " + obstacleTo(option) + ".");
        }
    }

    private String obstacleTo(Option option) {
        if (order.terms().erasedAt() != null) {
            return "its customer was erased";
        }
        Plan plan = order.planning().wanted();
        if (option == Option.RESHIP && order.status() != OrderStatus.CANCEL_PENDING) {
            return "no parcel has left that has no replacement yet";
        }
        if (plan.hasCancelledUnits()) {
            return "what had not left was cancelled";
        }
        return plan.has(Parcel::isOpen) ? "it has too few units waiting to leave" : "all of it has left";
    }

    private void cancel(@Nullable String why) {
        List<Happening> consequences = new ArrayList<>();
        Planning next = order.settled(order.planning().cancelling(consequences::add), consequences::add);
        boolean atOnce = Standing.of(next) == OrderStatus.CANCELLED;
        var cause = Happening.of(atOnce ? OrderEvent.CANCELLED : OrderEvent.CANCEL_REQUESTED, why);
        order.become(order.planning(), next, List.of(cause), consequences, actor, now);
    }

    private void change(Planning next, Happening cause) {
        change(next, cause, sku -> 0);
    }

    private void change(Planning proposed, Happening cause, Spare spare) {
        List<Happening> consequences = new ArrayList<>();
        Planning next = order.settled(proposed, consequences::add);
        Units wanted = next.missing().minus(order.planning().missing());
        Units taken = wanted.atMost(wanted.each(spare));
        if (!taken.equals(wanted) && !order.terms().waitForStock()) {
            throw new NotAllowed("out_of_stock", "The stock is short by " + wanted.minus(taken) + ".");
        }
        order.become(
                order.planning(), next.lacking(next.missing().minus(taken)), List.of(cause), consequences, actor, now);
    }

    private boolean holdHasRunOut() {
        Instant until = order.terms().holdUntil();
        return order.planning().hold() == Hold.TIMED && until != null && !now.isBefore(until);
    }
}
