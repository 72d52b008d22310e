package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.store.OrderMend;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.orders.intake.CheckedOrder;
import dev.waybill.orders.intake.OrderCheck;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderTerms;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.store.SameOrders;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreText;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Cutoff;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.servicekit.problem.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Decides what becomes of a store's order that has none here yet. The preview shows these very decisions. */
@Service
class TakeOrders {

    static final int MAX_NUMBER_LENGTH = 60;

    private static final String ERASED_TWIN =
            "An order with this number is here, whose customer was erased. If it is the same, it has been dealt with.";
    private static final String TRIED_TWIN =
            "An order with this number is here under a test label, which no carrier takes. Cancel that one if it"
                    + " has not left, and take this one.";

    /** What to do with an order. */
    sealed interface Decision {}

    /** It came another way, and follows the store from now on. */
    record Meet(UUID orderId) implements Decision {}

    record Leave(String why) implements Decision {}

    record Listed(Trouble trouble) implements Decision {}

    record Take(CheckedOrder order) implements Decision {}

    private final Orders orders;
    private final SameOrders same;
    private final Links links;
    private final OrderCheck check;

    TakeOrders(Orders orders, SameOrders same, Links links, OrderCheck check) {
        this.orders = orders;
        this.same = same;
        this.links = links;
        this.check = check;
    }

    Decision decide(Connection store, Cutoff cutoff, Reading reading) {
        StoreOrder order = reading.order();
        Optional<String> twin = links.takenElsewhere(store.id(), order);
        if (twin.isPresent()) {
            return new Leave("The order is here already, from the same store connected as " + twin.get() + ".");
        }
        Asked asked = reading.asked(null, Asked.Ours.NOTHING);
        Optional<SameOrders.Match> earlier = placedOtherwise(store, reading, asked.details());
        boolean tried = earlier.filter(match -> !match.erased() && wasOnlyTried(orderOf(match), store, reading))
                .isPresent();
        if (earlier.isPresent() && !earlier.get().erased() && !tried) {
            return new Meet(earlier.get().id());
        }
        if (asked.wish() != Wish.SHIP) {
            return new Leave(asked.wish().told());
        }
        if (cutoff.leavesOut(order)) {
            return new Leave("The order was made before the time from which orders are taken.");
        }
        if (earlier.isPresent()) {
            return new Listed(doubtful(tried ? TRIED_TWIN : ERASED_TWIN, order));
        }
        if (!order.doubts().isEmpty()) {
            return new Listed(doubtful("", order));
        }
        try {
            return new Take(checked(store, reading, asked, new OrderMend(null, null)));
        } catch (Refusal refusal) {
            return new Listed(notPlaced(refusal));
        }
    }

    /** It always waits for stock, since a paid order is never dropped. */
    CheckedOrder checked(Connection store, Reading reading, Asked asked, OrderMend mend) {
        Details details = asked.details();
        return check.check(new OrderRequest(
                        freeReference(store, reading),
                        requireNonNullElse(mend.customer(), details.customer()),
                        requireNonNullElse(mend.shipTo(), details.shipTo()),
                        asked.currency(),
                        asked.toShip(),
                        false,
                        null,
                        null,
                        true)
                .with(details.particulars()));
    }

    /** It names each of the store's doubts, since a person who accepts the order accepts them all. */
    static Trouble doubtful(String ourOwn, StoreOrder order) {
        return new Trouble(StoreProblem.Kind.DOUBTFUL, Trouble.PLACING, (ourOwn + " " + order.doubt()).strip());
    }

    static Trouble notPlaced(Refusal refusal) {
        return new Trouble(
                StoreProblem.Kind.NOT_PLACED,
                Trouble.PLACING,
                Faults.in(refusal) + " Put it right in the store, or mend it here.");
    }

    /**
     * The answer holds against imports until the transaction ends. One that was cancelled is in nobody's way, and of
     * one that was erased or has a test label a person has been warned.
     */
    boolean shipsOtherwise(Connection store, Reading reading, Details details) {
        same.keepFilesOut();
        return placedOtherwise(store, reading, details)
                .filter(match -> !match.erased())
                .map(this::orderOf)
                .filter(order -> order.status() != OrderStatus.CANCELLED && !wasOnlyTried(order, store, reading))
                .isPresent();
    }

    private Order orderOf(SameOrders.Match match) {
        return orders.read(List.of(match.id())).whole().get(0);
    }

    /**
     * An order with a test label must never follow a store, which would tell its customer that it is on its way. The
     * store's own, rebuilt after a restore, has one only if the store is the sandbox's.
     */
    private static boolean wasOnlyTried(Order order, Connection store, Reading reading) {
        String reference = order.terms().reference();
        boolean itsOwn = order.terms().placedBy().equals(OrderTerms.RESTORE)
                && reference != null
                && referencesOf(store, reading).contains(reference);
        return !itsOwn
                && order.planning().settled().has(parcel -> parcel.carriage().test());
    }

    /** The store's own name on an order leaves no doubt, even after an erasure. */
    private Optional<SameOrders.Match> placedOtherwise(Connection store, Reading reading, Details details) {
        return orders.withReferences(referencesOf(store, reading)).stream()
                .filter(order -> order.terms().source() == null)
                .max(Comparator.comparing(Order::id))
                .map(order -> new SameOrders.Match(order.id(), false))
                .or(() -> same.placedOtherwise(new SameOrders.Sought(
                        reading.number(),
                        details.shipTo().postcode(),
                        details.customer().email(),
                        details.shipTo().name())));
    }

    /** A store can give two orders one number, and an order that was reopened is placed again. */
    private String freeReference(Connection store, Reading reading) {
        List<String> usual = referencesOf(store, reading);
        return Stream.concat(usual.stream(), Stream.iterate(2, n -> n + 1).map(n -> usual.get(1) + "-" + n))
                .filter(reference -> orders.withReferences(List.of(reference)).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static List<String> referencesOf(Connection store, Reading reading) {
        String reference = store.referenceOf(reading.number());
        return List.of(
                reference, reference + "-" + StoreText.line(reading.order().id(), MAX_NUMBER_LENGTH));
    }
}
