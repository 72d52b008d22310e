package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.store.OrderMend;
import dev.waybill.messaging.outbox.Lane;
import dev.waybill.orders.intake.CheckedOrder;
import dev.waybill.orders.intake.PlaceOrders;
import dev.waybill.orders.intake.Placed;
import dev.waybill.orders.intake.Placement;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.servicekit.commit.Verdict;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionOperations;

/** Brings what a store has said into Waybill, one order to a transaction. */
@Service
class ApplyReadings {

    private static final String REOPENED =
            "The order was cancelled here at the store's word, and is ready again there. Accept it to place it anew.";

    private final Orders orders;
    private final TakeOrders take;
    private final ChangeOrders change;
    private final PlaceOrders place;
    private final SaveOrders save;
    private final StoreProducts products;
    private final Links links;
    private final Problems problems;
    private final Continuity continuity;
    private final TransactionOperations transactions;

    ApplyReadings(
            Orders orders,
            TakeOrders take,
            ChangeOrders change,
            PlaceOrders place,
            SaveOrders save,
            StoreProducts products,
            Links links,
            Problems problems,
            Continuity continuity,
            TransactionOperations transactions) {
        this.orders = orders;
        this.take = take;
        this.change = change;
        this.place = place;
        this.save = save;
        this.products = products;
        this.links = links;
        this.problems = problems;
        this.continuity = continuity;
        this.transactions = transactions;
    }

    void apply(Connection store, Reading reading) {
        Link link = links.find(store.id(), reading.order().id()).orElse(null);
        TakeOrders.Decision decision =
                link == null ? take.decide(store, store.cutoff(), reading) : new TakeOrders.Meet(link.orderId());
        Asked asked = reading.asked(link, Asked.Ours.NOTHING);
        // Apart, since a transaction must lock all of its stock at once.
        if (decision instanceof TakeOrders.Take
                || (link != null && !asked.lines().equals(link.seen().lines()))) {
            products.addMissing(reading.order(), asked, reading.catalogue());
        }
        transactions.executeWithoutResult(transaction -> {
            if (decision instanceof TakeOrders.Take && take.shipsOtherwise(store, reading, asked.details())) {
                // An import was quicker. The next reading meets its order.
                throw Refusal.locked("The order");
            }
            if (decision instanceof TakeOrders.Meet here) {
                follow(store, reading, lock(here.orderId()));
            } else if (noteRead(store, reading)
                    && links.find(store.id(), reading.order().id()).isEmpty()) {
                begin(store, reading, asked, decision);
            }
        });
    }

    @Transactional
    void applyDeletion(Connection store, String id, Instant askedAt) {
        problems.clear(store.id(), id, Trouble.PLACING, Trouble.READING, Trouble.WRITING);
        links.watchUnplaced(store.id(), id, false);
        links.find(store.id(), id).map(link -> lock(link.orderId())).ifPresent(order -> {
            links.noteRead(store.id(), id, null, askedAt);
            Seen before = links.find(store.id(), id).orElseThrow().seen();
            change.apply(
                    store,
                    requireNonNull(order.terms().source()),
                    order,
                    Set.of(),
                    rules -> rules.stop(before, Wish.DELETED));
        });
    }

    /** Places it at a person's word, whatever the doubts. It runs in the caller's transaction. */
    OrderSnapshot placeMended(Connection store, Reading reading, OrderMend mend) {
        Asked asked = reading.asked(null, Asked.Ours.NOTHING);
        if (asked.wish() != Wish.SHIP) {
            throw Refusal.conflict("not_ready", asked.wish().told());
        }
        if (take.shipsOtherwise(store, reading, asked.details())
                || links.takenElsewhere(store.id(), reading.order()).isPresent()) {
            throw Refusal.conflict("already_placed", "The order has come another way meanwhile, as in a file.");
        }
        Optional<Order> earlier = links.find(store.id(), reading.order().id()).map(link -> lock(link.orderId()));
        noteRead(store, reading);
        earlier.ifPresent(order -> {
            if (order.status() != OrderStatus.CANCELLED) {
                throw Refusal.conflict("already_placed", "The order is here already, and is not cancelled.");
            }
            order.amend(store.actor(), reading.askedAt()).unlink();
            save.changed(List.of(order), reading.askedAt());
        });
        return place(store, reading, asked, take.checked(store, reading, asked, mend))
                .orThrow()
                .order();
    }

    private void begin(Connection store, Reading reading, Asked asked, TakeOrders.Decision decision) {
        links.watchUnplaced(store.id(), reading.order().id(), asked.wish() == Wish.HOLD);
        if (decision instanceof TakeOrders.Listed listed) {
            list(store, reading, null, listed.trouble());
        } else if (decision instanceof TakeOrders.Take taken) {
            if (place(store, reading, asked, taken.order()) instanceof Verdict.Refused<Placed> refused) {
                list(store, reading, null, TakeOrders.notPlaced(refused.refusal()));
            }
        } else {
            problems.clear(store.id(), reading.order().id(), Trouble.PLACING);
        }
    }

    private Verdict<Placed> place(Connection store, Reading reading, Asked asked, CheckedOrder order) {
        Verdict<Placed> verdict = place.placeAll(
                        List.of(Placement.fromStore(order, store.actor(), reading.sourceIn(store))), Lane.LIVE)
                .get(0);
        if (verdict instanceof Verdict.Done<Placed> placed) {
            links.save(store.id(), reading.order().id(), placed.value().order(), asked.seen());
            problems.clear(store.id(), reading.order().id(), Trouble.PLACING);
        }
        return verdict;
    }

    /** The link is read under the locks, so a write-back that the store's reply shows has been noted by then. */
    private void follow(Connection store, Reading reading, Order order) {
        if (!noteRead(store, reading)) {
            return;
        }
        Link link = links.find(store.id(), reading.order().id()).orElse(null);
        if (link == null ? order.terms().source() != null : !link.orderId().equals(order.id())) {
            throw Refusal.locked("The order");
        }
        Asked asked = reading.asked(link, link == null ? new Asked.Ours(Link.codesOf(order), false) : link.ours(order));
        if (link != null && asked.wish() == Wish.SHIP && Following.isReopened(order, link.seen(), asked.wish())) {
            list(store, reading, order.id(), TakeOrders.doubtful(REOPENED, reading.order()));
        } else {
            problems.clear(store.id(), reading.order().id(), Trouble.PLACING);
        }
        boolean edits = !asked.wish().stops()
                && (link == null || !asked.lines().equals(link.seen().lines()));
        change.apply(
                store,
                reading.sourceIn(store),
                order,
                edits ? asked.seen().units().skus() : Set.of(),
                rules -> {
                    if (order.terms().erasedAt() != null) {
                        return asked.seen();
                    }
                    return link == null ? rules.meet(asked) : rules.follow(link.seen(), asked);
                });
        if (link == null && asked.wish().stops()) {
            takeAsTold(links.find(store.id(), reading.order().id()).orElseThrow(), order);
        }
    }

    /** The store had closed the order before the two met, so its customer must not hear now that it is on its way. */
    private void takeAsTold(Link link, Order order) {
        order.snapshot().shipments().stream()
                .filter(parcel -> parcel.status().hasLeft())
                .map(OrderShipment::trackingCode)
                .filter(Objects::nonNull)
                .forEach(code -> links.noteTold(link, code));
    }

    private boolean noteRead(Connection store, Reading reading) {
        continuity.footing().refuseIfRestored();
        boolean news = links.noteRead(store.id(), reading.order().id(), reading.order(), reading.askedAt());
        problems.clear(store.id(), reading.order().id(), Trouble.READING);
        return news;
    }

    private void list(Connection store, Reading reading, @Nullable UUID orderId, Trouble trouble) {
        problems.raise(store.id(), reading.order().id(), reading.number(), orderId, trouble);
    }

    private Order lock(UUID id) {
        return requireNonNull(orders.lock(List.of(id)).get(id));
    }
}
