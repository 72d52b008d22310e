package dev.waybill.orders.store.connection;

import dev.waybill.contracts.store.StoreProblem;

/**
 * A problem to list. An order has one for each topic, so a later one takes the place of an earlier.
 *
 * @param detail must not quote the customer, since nothing erases it
 */
public record Trouble(StoreProblem.Kind kind, String topic, String detail) {

    public static final String PLACING = "placing";
    public static final String READING = "reading";
    public static final String LISTING = "listing";
    public static final String WRITING = "writing";

    public static Trouble tooLate(String topic, String detail) {
        return new Trouble(StoreProblem.Kind.TOO_LATE, topic, detail);
    }
}
