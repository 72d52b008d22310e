package dev.waybill.orders.order;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.orders.plan.Adoption;
import dev.waybill.orders.plan.Happening;
import dev.waybill.orders.plan.Hold;
import dev.waybill.orders.plan.Holding;
import dev.waybill.orders.plan.News;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.Planning;
import dev.waybill.orders.plan.Reports;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Standing;
import dev.waybill.orders.plan.Units;
import dev.waybill.servicekit.commit.Versions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An order, and the one path by which it changes.
 *
 * <p>Whatever a caller asks for ({@link Amendments}) and whatever delivery reports makes a new {@link Planning}. From
 * that alone follow the status, the stock, the news, and what delivery must be told. A method that refuses has changed
 * nothing. What the others did is collected for {@link SaveOrders}.
 */
public final class Order {
    private final OrderTerms storedTerms;
    private final OrderState stored;
    private final List<OrderChange> changes = new ArrayList<>();
    private final List<TimelineEntry> history = new ArrayList<>();

    private OrderTerms terms;
    private OrderState state;
    private @Nullable OrderSnapshot snapshot;
    private boolean adopted;

    public Order(OrderTerms terms, OrderState state) {
        this.storedTerms = terms;
        this.terms = terms;
        this.stored = state;
        this.state = state;
    }

    /** The missing units are those that could not be reserved. */
    public static Order place(OrderTerms terms, List<ReservedLine> lines, Address shipTo, Units missing) {
        Hold hold = terms.holdUntil() == null ? Hold.NONE : Hold.TIMED;
        var draft = new Planning(Plan.inOneParcel(lines, terms.shipAfter()), List.of(), shipTo, hold, missing);
        long version = Versions.next(0, terms.createdAt());
        Planning planning = draft.instructed(draft, version);
        var order = new Order(
                terms.readIn(shipTo.country()),
                new OrderState(version, planning, News.Told.NOTHING, planning.lags() ? version : 0, 0));
        OrderEvent waiting = hold == Hold.NONE ? OrderEvent.BACKORDERED : OrderEvent.HELD;
        order.announce(planning.lags() ? OrderEvent.ACCEPTED : waiting, null, terms.createdAt());
        if (!missing.isEmpty()) {
            order.history.add(new TimelineEntry(
                    terms.id(), terms.createdAt(), "backordered", "Waits for " + missing + ".", null));
        }
        order.noteIfNotTextable(terms.createdAt());
        return order;
    }

    /** An order of which only delivery knows. It holds nothing until it {@link #adopt}s its parcels. */
    public static Order forgotten(OrderTerms terms, Address shipTo) {
        Parcel none = new Parcel(
                1, ShipmentKind.OUTBOUND, Units.NONE, Parcel.Details.after(null), true, Instruction.DRAFT, 0, null);
        var planning = new Planning(new Plan(List.of(), List.of(none)), List.of(), shipTo, Hold.NONE, Units.NONE);
        return new Order(terms, new OrderState(0, planning, News.Told.NOTHING, 0, 0));
    }

    /** What a caller asks of it. */
    public Amendments amend(@Nullable String actor, Instant now) {
        return new Amendments(this, actor, now);
    }

    /** Whether delivery has heard something of this order that its own record has lost, as only a restore does. */
    public boolean isBehind(ShipmentSnapshot report) {
        return Reports.isNews(planning(), report)
                && (!Reports.fits(planning(), report)
                        || (report.plan() != null && report.orderVersion() > state.sentVersion()));
    }

    /** The order must not be {@linkplain #isBehind behind} the report. One that is no news is ignored. */
    public void follow(ShipmentSnapshot report, Instant now) {
        if (Reports.isNews(planning(), report)) {
            List<Happening> consequences = new ArrayList<>();
            Planning next = Reports.apply(planning(), report, nextVersion(now), consequences::add);
            become(planning(), settled(next, consequences::add), List.of(), consequences, null, now);
        }
    }

    /** Takes delivery's word for the whole plan. The units that its parcels hold count as reserved, there or not. */
    public void adopt(List<ShipmentSnapshot> all, Function<String, ReservedLine> lineOf, Instant now) {
        List<Happening> consequences = new ArrayList<>();
        Planning inForce = Adoption.of(planning(), all, lineOf, consequences::add);
        Planning next = settled(inForce, consequences::add);
        next = next.lacking(next.missing().atMost(next.settled().units(parcel -> parcel.isOpen() && !parcel.isTold())));
        long heard =
                all.stream().mapToLong(ShipmentSnapshot::orderVersion).max().orElse(0);
        state = new OrderState(
                Math.max(state.version(), heard), planning(), state.told(), Math.max(state.sentVersion(), heard), 0);
        adopted = true;
        var restored =
                Happening.ofPlan("restored", "The database was restored. The order has caught up with its parcels.");
        become(inForce, terms.erasedAt() == null ? next : next.erased(), List.of(restored), consequences, null, now);
    }

    /** Gives it units that it waits for. */
    public void supply(Units units, Instant now) {
        var arrived = Happening.ofPlan("stock_arrived", "Reserved " + units + ".");
        become(
                planning(),
                planning().lacking(planning().missing().minus(units)),
                List.of(arrived),
                List.of(),
                null,
                now);
    }

    public void erase(@Nullable String actor, Instant now) {
        if (terms.erasedAt() == null) {
            terms = terms.erased(now);
            become(
                    planning(),
                    planning().erased(),
                    List.of(Happening.of(OrderEvent.ERASED, null)),
                    List.of(),
                    actor,
                    now);
        }
    }

    /** Sends the order again, unchanged, which obliges delivery to answer. */
    public void askDelivery(Instant now) {
        state = state.asked();
        announce(OrderEvent.QUERIED, null, now);
    }

    public OrderSnapshot snapshot() {
        if (snapshot == null) {
            snapshot = state.snapshot(terms);
        }
        return snapshot;
    }

    public UUID id() {
        return terms.id();
    }

    public OrderTerms terms() {
        return terms;
    }

    public OrderState state() {
        return state;
    }

    public Planning planning() {
        return state.planning();
    }

    public OrderStatus status() {
        return snapshot == null ? Standing.of(planning()) : snapshot.status();
    }

    public List<OrderChange> changes() {
        return changes;
    }

    public List<TimelineEntry> history() {
        return history;
    }

    /** What the changes since it was read do to the stock. */
    public StockChange stockChange() {
        return new StockChange(id(), Holding.of(stored.planning()), Holding.of(planning()), adopted);
    }

    boolean hasNewTerms() {
        return !terms.equals(storedTerms);
    }

    /** Takes other terms, and tells delivery of them for the parcels that it is about to ship. */
    void restate(OrderTerms restated, Happening cause, @Nullable String actor, Instant now) {
        boolean otherCustomer = !restated.customer().equals(terms.customer());
        terms = restated.readIn(planning().shipTo().country());
        become(
                planning(),
                planning().retelling(parcel -> true, nextVersion(now)),
                List.of(cause),
                List.of(),
                actor,
                now);
        if (otherCustomer) {
            noteIfNotTextable(now);
        }
    }

    OrderState stored() {
        return stored;
    }

    boolean needsSaving() {
        return !state.equals(stored);
    }

    /** With the changes that can be in force put in force, and the units that it then lacks. */
    Planning settled(Planning next, Consumer<Happening> happened) {
        Planning settled = next.settle(happened);
        return settled.lacking(Holding.of(planning()).missingFrom(settled));
    }

    /**
     * Makes that planning the order's, in a new version.
     *
     * @param known what delivery has been told so far
     * @param causes what was asked for, by the actor
     */
    void become(
            Planning known,
            Planning next,
            List<Happening> causes,
            List<Happening> consequences,
            @Nullable String actor,
            Instant now) {
        long version = nextVersion(now);
        terms = terms.readIn(next.shipTo().country());
        Planning planning = next.instructed(known, version).retelling(Sums.changed(terms, planning(), next), version);
        OrderStatus status = Standing.of(planning);
        List<Happening> all = new ArrayList<>(causes);
        News.between(planning().settled(), status(), planning.settled(), status, state.told()).stream()
                .filter(news -> causes.stream().noneMatch(cause -> cause.entry().equals(news.entry())))
                .forEach(all::add);
        all.addAll(consequences);

        boolean reachesDelivery =
                all.stream().map(Happening::event).anyMatch(event -> event != null && event.isForDelivery());
        boolean instructs = planning.settled().has(parcel -> parcel.sentVersion() == version);
        // An answer that brings no news must not reset the back-off.
        int questions = instructs || !all.isEmpty() ? 0 : state.questions();
        state = new OrderState(
                version,
                planning,
                state.told().and(status),
                reachesDelivery || instructs ? version : state.sentVersion(),
                questions);
        snapshot = null;
        for (Happening happening : all) {
            history.add(new TimelineEntry(
                    id(), now, happening.entry(), happening.detail(), causes.contains(happening) ? actor : null));
            if (happening.event() != null) {
                announce(happening.event(), happening.parcel(), now);
            }
        }
        if (instructs && !reachesDelivery) {
            announce(OrderEvent.QUERIED, null, now);
        }
    }

    private void noteIfNotTextable(Instant now) {
        if (terms.customer().smsUpdates() && terms.phoneNumber() == null) {
            String why = PhoneNumbers.whyUnusable(
                    terms.customer().phone(), planning().shipTo().country());
            history.add(new TimelineEntry(
                    id(), now, "not_textable", why + " The customer will get no text messages.", null));
        }
    }

    private long nextVersion(Instant now) {
        return Versions.next(state.version(), now);
    }

    /** Once for a version, since that and the topic are a message's id. */
    private void announce(OrderEvent event, @Nullable Integer parcel, Instant now) {
        boolean announced = changes.stream()
                .anyMatch(change -> change.order().version() == state.version()
                        && change.event() == event
                        && Objects.equals(change.parcel(), parcel));
        if (!announced) {
            boolean asPlaced = state.sentVersion() == Versions.next(0, terms.createdAt());
            changes.add(new OrderChange(event, snapshot(), parcel, now, terms.traceparent(), asPlaced));
        }
    }
}
