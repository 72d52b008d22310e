package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.order.Amendments;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.plan.NotAllowed;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.store.Doubt;
import dev.waybill.orders.store.connection.Trouble;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Makes the changes to one order that its store has made since the last reading. What the store has left alone stays as
 * it is here, corrected or not. Each change sets a value and adds nothing, so making one twice does no harm.
 */
final class Following {

    /** What the rules need from outside. The checks throw {@link NotAllowed}. */
    interface Desk {
        Address checked(Address address);

        Customer checked(Customer customer);

        List<ReservedLine> described(List<OrderRequest.Line> lines);

        long spare(String sku);
    }

    private final Order order;
    private final Amendments amend;
    private final Desk desk;
    private final List<Trouble> troubles = new ArrayList<>();
    private boolean holding;

    Following(Order order, Amendments amend, Desk desk) {
        this.order = order;
        this.amend = amend;
        this.desk = desk;
    }

    /** What could not be followed. */
    List<Trouble> troubles() {
        return troubles;
    }

    /** Whether the store wants an order after all that was cancelled at its word. That takes a new order. */
    static boolean isReopened(Order order, Seen before, Wish now) {
        return before.wish().stops() && !now.stops() && isCancelled(order);
    }

    /** Returns what to compare the next reading with. */
    Seen follow(Seen before, Asked now) {
        if (now.wish().stops()) {
            return stop(before, now.wish());
        }
        if (isReopened(order, before, now.wish())) {
            return before;
        }
        holding = before.holding();
        if (before.wish().stops() && plan().hasCancelledUnits()) {
            late(
                    "stop",
                    "The order is open again in the store, but what had not left was cancelled. Place it by hand.");
        }
        if (now.wish().waits() && !before.wish().waits()) {
            hold(now.wish());
        }
        followDetails(before, now.details());
        followLines(before, now);
        followDoubts(before, now);
        if (now.wish() == Wish.SHIP && holding) {
            holding = false;
            if (order.status() == OrderStatus.ON_HOLD) {
                amend.release();
            }
        }
        return now.seen().with(now.wish(), holding).remembering(before);
    }

    /**
     * For an order that came another way: from a file, or rebuilt after a restore. Nobody knows which side is the newer
     * where they differ, so it waits for a person.
     */
    Seen meet(Asked now) {
        Details ours = Details.of(order);
        Set<Field> theirs = EnumSet.range(Field.CUSTOMER, Field.COLLECT);
        theirs.removeIf(field -> !field.isBlankIn(ours) && field != Field.COLLECT);
        Map<String, String> digests = new HashMap<>(now.details().digests());
        theirs.forEach(field -> digests.put(field.wireName(), field.digestIn(ours)));
        Units wanted = now.seen().units();
        boolean sameUnits = wanted.equals(plan().ordered());
        // A rebuilt order has lost its prices, on which an amount to collect depends.
        List<Seen.Line> lines =
                sameUnits ? now.lines().stream().map(Seen.Line::unpriced).toList() : now.lines();
        var before = new Seen(Wish.SHIP, lines, digests, false, List.of());
        if (!now.wish().stops() && !isCancelled(order)) {
            if (!sameUnits) {
                holdFor(
                        "lines",
                        "The order was here before the store was read, with " + plan().ordered() + ". The store has "
                                + wanted + ".");
            } else if (isOpen() && !isTheSamePlace(ours.shipTo(), now.details().shipTo())) {
                holdFor("address", "The order was here before the store was read, and the store has another address.");
            }
        }
        return follow(before, now);
    }

    Seen stop(Seen before, Wish wish) {
        if (!before.wish().stops()) {
            boolean open = isOpen();
            if (open) {
                amend.cancel();
            }
            // A shop completes, and later deletes, orders that have left. It refunds those that come back.
            boolean usual = wish == Wish.FULFILLED || wish == Wish.DELETED || plan().has(Parcel::isReturn);
            if (!plan().left().isEmpty() && (open || !usual)) {
                late(
                        "stop",
                        wish.told() + " But " + plan().left() + " had left" + (open ? "; the rest is cancelled." : ".")
                                + " Ask the carrier or the customer to send back what should not have gone.");
            }
        }
        return before.with(wish, false);
    }

    private void hold(Wish why) {
        if (isOpen() && order.status() != OrderStatus.ON_HOLD) {
            amend.hold();
            holding = true;
        }
        if (!plan().left().isEmpty()) {
            late("hold", why.told() + " But " + plan().left() + " had left.");
        }
    }

    private void followDetails(Seen before, Details theirs) {
        Set<Field> changed = theirs.changedSince(before.digests());
        Details ours = Details.of(order);
        Details next = ours.taking(changed, theirs);
        // A store may give no address once nothing is left to send.
        if (!next.shipTo().equals(ours.shipTo())
                && (isOpen() || !theirs.shipTo().street1().isEmpty())) {
            readdress(next.shipTo());
        }
        if (isOpen()) {
            amend.restate(checkedOr(next.customer(), ours.customer()), next.particulars());
        } else if (!plan().left().isEmpty()
                && ours.particulars().collect()
                && !next.particulars().collect()
                && order.status() == OrderStatus.SHIPPED) {
            late(
                    "collect",
                    "The order was paid in the store after its parcel had left. Tell the driver to collect nothing.");
        }
    }

    private void readdress(Address address) {
        if (isOpen()) {
            try {
                amend.correctAddress(desk.checked(address));
            } catch (NotAllowed unusable) {
                holdFor("address", "The store has a new address, which cannot be used: " + unusable.why());
                return;
            }
        }
        if (!plan().left().isEmpty()) {
            late(
                    "address",
                    "The address was changed in the store after " + plan().left()
                            + " had left. Ask the carrier to redirect it.");
        }
    }

    private Customer checkedOr(Customer theirs, Customer ours) {
        try {
            return theirs.equals(ours) ? ours : desk.checked(theirs);
        } catch (NotAllowed unusable) {
            // No parcel depends on it.
            return ours;
        }
    }

    private void followLines(Seen before, Asked now) {
        Set<String> changed = LineChanges.products(plan(), before, now.seen());
        Units theirs = now.seen().units();
        Units gone = plan().left()
                .each(sku -> changed.contains(sku) ? plan().left().count(sku) : 0)
                .minus(theirs);
        if (!plan().units(Parcel::isReturn).holds(gone)) {
            late("removed", "The store has refunded, removed or otherwise fulfilled " + gone + ", which had left.");
        }
        if (changed.isEmpty() || isCancelled(order)) {
            return;
        }
        if (!isOpen()) {
            Units added = theirs.each(sku -> changed.contains(sku) ? theirs.count(sku) : 0)
                    .minus(plan().ordered());
            if (!added.isEmpty()) {
                late(
                        "added",
                        "The store has added " + added
                                + " after the last parcel had left. Edit the lines here to send it.");
            }
            return;
        }
        List<OrderRequest.Line> lines = LineChanges.lines(plan(), changed, now);
        try {
            if (lines.isEmpty()) {
                amend.cancel();
            } else {
                amend.edit(desk.described(lines), desk::spare);
            }
        } catch (NotAllowed refused) {
            holdFor("lines", "The store now has " + theirs + ", but the order cannot be edited so: " + refused.why());
        }
    }

    /** Each stops the order once, so a person who has accepted or released it is not overruled. */
    private void followDoubts(Seen before, Asked now) {
        String gone = plan().left().isEmpty() ? "" : " But " + plan().left() + " had left.";
        for (Doubt doubt : now.doubts()) {
            if (doubt.stopsATakenOrder() && !before.doubts().contains(doubt) && !isCancelled(order)) {
                holdFor(doubt.wireName(), doubt.told() + gone);
            }
        }
    }

    /** Only a person ends this hold. */
    private void holdFor(String topic, String why) {
        if (isOpen()) {
            amend.hold();
            holding = false;
        }
        late(topic, why + (isOpen() ? " It is on hold: put it right here, and release it." : ""));
    }

    private void late(String topic, String detail) {
        troubles.add(Trouble.tooLate(topic, detail));
    }

    private boolean isOpen() {
        return order.status() != OrderStatus.CANCEL_PENDING && plan().has(Parcel::isOpen);
    }

    private static boolean isCancelled(Order order) {
        return order.status() == OrderStatus.CANCELLED || order.status() == OrderStatus.CANCEL_PENDING;
    }

    private Plan plan() {
        return order.planning().wanted();
    }

    private static boolean isTheSamePlace(Address one, Address other) {
        return lettersOf(one).equals(lettersOf(other));
    }

    private static String lettersOf(Address address) {
        return (address.street1() + requireNonNullElse(address.postcode(), "") + address.country())
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toLowerCase(Locale.ROOT);
    }
}
