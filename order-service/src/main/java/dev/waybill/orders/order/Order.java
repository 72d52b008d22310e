package dev.waybill.orders.order;

import static dev.waybill.contracts.OrderStatus.ACCEPTED;
import static dev.waybill.contracts.OrderStatus.CANCELLED;
import static dev.waybill.contracts.OrderStatus.CANCEL_PENDING;
import static dev.waybill.contracts.OrderStatus.DELIVERED;
import static dev.waybill.contracts.OrderStatus.ON_HOLD;
import static dev.waybill.contracts.OrderStatus.RETURNED;
import static dev.waybill.contracts.OrderStatus.SHIPPED;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.product.StockMove;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of an order's life.
 *
 * <p>It goes from {@code on_hold} through {@code accepted} and {@code shipped} to {@code delivered} or
 * {@code returned}. While it is on hold, the delivery service does not know of it, and a cancel is final at once.
 * Afterwards a cancel is only a request: delivery decides the race with the dispatch, and its snapshots move the order.
 *
 * <p>A method that refuses has changed nothing. What the others did is collected for {@link SaveOrders}.
 */
public final class Order {

    private final OrderStatus storedStatus;
    private final Address storedShipTo;
    private final List<OrderChange> changes = new ArrayList<>();
    private final List<TimelineEntry> history = new ArrayList<>();

    private OrderTerms terms;
    private long version;
    private OrderStatus status;
    private Address shipTo;
    private Dispatch dispatch;
    private boolean touched;

    Order(OrderTerms terms, long version, OrderStatus status, Address shipTo, Dispatch dispatch) {
        this.terms = terms;
        this.version = version;
        this.status = status;
        this.storedStatus = status;
        this.shipTo = shipTo;
        this.storedShipTo = shipTo;
        this.dispatch = dispatch;
    }

    public static Order place(OrderTerms terms, Address shipTo) {
        boolean held = terms.holdUntil() != null;
        var order = new Order(terms, 0, held ? ON_HOLD : ACCEPTED, shipTo, Dispatch.NOT_SENT);
        order.announce(List.of(held ? OrderEvent.HELD : OrderEvent.ACCEPTED), terms.createdAt());
        return order;
    }

    public void cancel(String actor, Instant now) {
        switch (status) {
            case ON_HOLD -> become(CANCELLED, OrderEvent.CANCELLED, null, actor, now);
            case ACCEPTED -> become(CANCEL_PENDING, OrderEvent.CANCEL_REQUESTED, null, actor, now);
            case CANCEL_PENDING, CANCELLED -> {}
            case SHIPPED, DELIVERED, RETURNED ->
                throw Refusal.conflict(
                        "not_cancellable", "The order is " + status.wireName() + ": its parcel has left.");
        }
    }

    public void release(String actor, Instant now) {
        if (holdHasRunOut(now)) {
            throw Refusal.conflict(
                    "hold_expired", "The hold ran out at " + terms.holdUntil() + ", which cancels the order.");
        }
        switch (status) {
            case ON_HOLD -> become(ACCEPTED, OrderEvent.ACCEPTED, "Released from its hold.", actor, now);
            case CANCELLED -> throw Refusal.conflict("not_releasable", "The order is cancelled.");
            case ACCEPTED, CANCEL_PENDING, SHIPPED, DELIVERED, RETURNED -> {}
        }
    }

    public void expireHold(Instant now) {
        if (status == ON_HOLD && holdHasRunOut(now)) {
            become(CANCELLED, OrderEvent.CANCELLED, "The hold ran out.", null, now);
        }
    }

    public void correctAddress(Address corrected, String actor, Instant now) {
        if (status != ON_HOLD && status != ACCEPTED) {
            throw Refusal.conflict(
                    "not_correctable", "The order is " + status.wireName() + ", so its address can no longer change.");
        }
        if (!corrected.equals(shipTo)) {
            shipTo = corrected;
            note(OrderEvent.CORRECTED.wireName(), null, actor, now);
            announce(List.of(status == ON_HOLD ? OrderEvent.HELD : OrderEvent.CORRECTED), now);
        }
    }

    /** Whether its parcel no longer needs the customer's details. */
    public boolean isClosed() {
        return status == CANCELLED || (hasLeft(status) && !dispatch.shipmentIsOpen());
    }

    public void erase(@Nullable String actor, Instant now) {
        if (terms.erasedAt() == null) {
            terms = terms.erased(now);
            shipTo = shipTo.erased();
            become(status, OrderEvent.ERASED, null, actor, now);
            if (dispatch.shipment() == null) {
                // It was cancelled on hold, so delivery has nothing to erase and will not answer.
                dispatch = Dispatch.NOT_SENT;
            }
        }
    }

    /** Sends the order again, unchanged, which obliges delivery to answer. */
    public void askDelivery(Instant now) {
        dispatch = dispatch.asked();
        changes.add(new OrderChange(OrderEvent.QUERIED, snapshot(), now, terms.traceparent()));
        touched = true;
    }

    /** Ignores a snapshot that is not newer than the last, so repeats and overtaking are harmless. */
    public void follow(ShipmentSnapshot shipment, Instant now) {
        if (shipment.version() <= dispatch.shipmentVersion()) {
            return;
        }
        Dispatch before = dispatch;
        dispatch = dispatch.heard(shipment);
        touched = true;

        OrderStatus next = statusAfter(shipment);
        List<ShipmentNews> news = ShipmentNews.between(status, before.shipment(), next, shipment);
        news.forEach(item -> note(item.event().wireName(), item.detail(), null, now));
        // Delivery is ahead only after this database was restored. The next question must not undo a correction.
        boolean restored = shipment.orderVersion() > version;
        if (restored) {
            shipTo = shipment.shipTo();
        }
        if (hasLeft(next) && !hasLeft(status) && !shipment.shipTo().equals(shipTo)) {
            shipTo = shipment.shipTo();
            note(
                    "correction_failed",
                    "The parcel left before the correction. The order shows the address that was used.",
                    null,
                    now);
        }
        if (restored || next != status || !shipment.summary().equals(before.shipment())) {
            status = next;
            announce(news.stream().map(ShipmentNews::event).toList(), now);
        }
    }

    private OrderStatus statusAfter(ShipmentSnapshot shipment) {
        if (status == CANCELLED || status == RETURNED) {
            return status;
        }
        if (shipment.returnedAt() != null) {
            return RETURNED;
        }
        if (shipment.status() == ShipmentStatus.DELIVERED || status == DELIVERED) {
            return DELIVERED;
        }
        if (shipment.leftAt() != null || status == SHIPPED) {
            return SHIPPED;
        }
        if (shipment.status() == ShipmentStatus.VOIDED) {
            return CANCELLED;
        }
        boolean undecided = dispatch.lags() || shipment.status() == ShipmentStatus.VOIDING;
        return status == CANCEL_PENDING && undecided ? CANCEL_PENDING : ACCEPTED;
    }

    static boolean hasLeft(OrderStatus status) {
        return status == SHIPPED || status == DELIVERED || status == RETURNED;
    }

    private boolean holdHasRunOut(Instant now) {
        return dispatch.sentVersion() == 0 && terms.holdUntil() != null && !now.isBefore(terms.holdUntil());
    }

    private void become(
            OrderStatus next, OrderEvent event, @Nullable String detail, @Nullable String actor, Instant now) {
        status = next;
        note(event.wireName(), detail, actor, now);
        announce(List.of(event), now);
    }

    private void note(String event, @Nullable String detail, @Nullable String actor, Instant now) {
        history.add(new TimelineEntry(id(), now, event, detail, actor));
    }

    private void announce(List<OrderEvent> events, Instant now) {
        version = Versions.next(version, now);
        touched = true;
        for (OrderEvent event : events) {
            changes.add(new OrderChange(event, snapshot(), now, terms.traceparent()));
            if (event.isForDelivery()) {
                dispatch = dispatch.sent(version);
            }
        }
    }

    public OrderSnapshot snapshot() {
        return new OrderSnapshot(
                terms.id(),
                version,
                terms.reference(),
                status,
                terms.customer(),
                shipTo,
                terms.currency(),
                terms.lines().stream().map(ReservedLine::toContract).toList(),
                terms.total(),
                terms.express(),
                terms.shipAfter(),
                terms.holdUntil(),
                terms.createdAt(),
                terms.erasedAt(),
                dispatch.shipment());
    }

    public UUID id() {
        return terms.id();
    }

    public OrderTerms terms() {
        return terms;
    }

    public long version() {
        return version;
    }

    OrderStatus status() {
        return status;
    }

    Address shipTo() {
        return shipTo;
    }

    Dispatch dispatch() {
        return dispatch;
    }

    boolean needsSaving() {
        return touched;
    }

    boolean wasJustCancelled() {
        return status == CANCELLED && storedStatus != CANCELLED;
    }

    boolean wasReaddressed() {
        return !shipTo.equals(storedShipTo);
    }

    List<OrderChange> changes() {
        return changes;
    }

    List<TimelineEntry> history() {
        return history;
    }

    /** What the changes since it was read do to the stock. */
    Stream<StockMove> stockMoves() {
        return terms.lines().stream()
                .map(line -> line.moveBetween(storedStatus, status))
                .filter(move -> move.onHand() != 0 || move.reserved() != 0);
    }
}
