package dev.waybill.drill.check;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one customer asked for and was told. The customer's name is unique, and is how the order is found again.
 *
 * @param units as first ordered
 * @param orderIds every id that a reply gave for it
 * @param wishes at most one of each kind, so that a request which is carried out late cannot undo a later one
 */
public record Purchase(String customer, Units units, Answer answer, Set<String> orderIds, Map<Wish, Request> wishes) {
    public static final String FIRST_STREET = "1 Main St";
    public static final String CORRECTED_STREET = "2 Elm St";

    public enum Answer {
        /** No clear answer came, so an order may exist or not. */
        UNKNOWN,
        REFUSED,
        /** A sale let the buyer in, which holds unless Redis loses its data before the order is made. */
        ADMITTED,
        /** A store has their money, so Waybill must find the order there. */
        PAID,
        ACCEPTED
    }

    public enum Wish {
        CORRECTION,
        EDIT,
        SPLIT,
        HOLD,
        CANCEL,
        RETURN,
        /** The shop's receipt of a return, with the units that it put back on the shelf. */
        RECEIPT
    }

    /** One that was not accepted may still have been carried out, by a try that got no answer. */
    public record Request(Units units, boolean accepted) {}

    public static Purchase by(String customer) {
        return new Purchase(customer, Units.NONE, Answer.UNKNOWN, Set.of(), Map.of());
    }

    public Purchase of(Units wanted) {
        return new Purchase(customer, wanted, answer, orderIds, wishes);
    }

    public Purchase answered(Answer given) {
        return new Purchase(customer, units, given, orderIds, wishes);
    }

    public Purchase acceptedAs(String orderId) {
        var ids = Stream.concat(orderIds.stream(), Stream.of(orderId)).collect(toSet());
        return new Purchase(customer, units, Answer.ACCEPTED, ids, wishes);
    }

    public Purchase asking(Wish wish, Units about) {
        return with(wish, new Request(about, false));
    }

    public Purchase granted(Wish wish, Units about) {
        return with(wish, new Request(about, true));
    }

    public boolean asked(Wish wish) {
        return wishes.containsKey(wish);
    }

    public boolean wasGranted(Wish wish) {
        return request(wish).accepted();
    }

    public Units unitsOf(Wish wish) {
        return request(wish).units();
    }

    private Request request(Wish wish) {
        return wishes.getOrDefault(wish, new Request(Units.NONE, false));
    }

    private Purchase with(Wish wish, Request request) {
        var more = new HashMap<>(wishes);
        more.put(wish, request);
        return new Purchase(customer, units, answer, orderIds, Map.copyOf(more));
    }
}
