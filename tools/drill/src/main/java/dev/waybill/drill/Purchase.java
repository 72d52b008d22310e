package dev.waybill.drill;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one customer asked for and was told. The customer's name is unique, and is how the order is found again.
 *
 * @param orderIds every id that a reply gave for it
 * @param corrected the street of a correction that was accepted
 */
record Purchase(
        String customer,
        Answer answer,
        Set<String> orderIds,
        Cancel cancel,
        @Nullable String corrected) {

    enum Answer {
        /** No clear answer came, so an order may exist or not. */
        UNKNOWN,
        REFUSED,
        /** A sale let the buyer in, which holds unless Redis loses its data before the order is made. */
        ADMITTED,
        ACCEPTED
    }

    enum Cancel {
        NOT_ASKED,
        ASKED,
        ACCEPTED
    }

    static Purchase by(String customer) {
        return new Purchase(customer, Answer.UNKNOWN, Set.of(), Cancel.NOT_ASKED, null);
    }

    Purchase answered(Answer given) {
        return new Purchase(customer, given, orderIds, cancel, corrected);
    }

    Purchase acceptedAs(String orderId) {
        var ids = Stream.concat(orderIds.stream(), Stream.of(orderId)).collect(toSet());
        return new Purchase(customer, Answer.ACCEPTED, ids, cancel, corrected);
    }

    Purchase withCancel(Cancel state) {
        return new Purchase(customer, answer, orderIds, state, corrected);
    }

    Purchase correctedTo(String street) {
        return new Purchase(customer, answer, orderIds, cancel, street);
    }
}
