package dev.waybill.orders.sale;

/**
 * A sale's counts in PostgreSQL.
 *
 * @param sold units in orders that are not cancelled
 * @param cancelled units in orders that are
 * @param ordered buyers who got an order
 * @param cancelledOrders those of them whose whole order is cancelled
 * @param rejected buyers who were admitted and got none
 */
public record Tally(int sold, long cancelled, long ordered, long cancelledOrders, long rejected, long lastPosition) {

    static final Tally NONE = new Tally(0, 0, 0, 0, 0, 0);

    Tally withOrder(int units, long position) {
        return new Tally(sold + units, cancelled, ordered + 1, cancelledOrders, rejected, position);
    }

    Tally withRejection(long position) {
        return new Tally(sold, cancelled, ordered, cancelledOrders, rejected + 1, position);
    }

    Tally withCancel(int units, boolean last) {
        return new Tally(
                sold - units, cancelled + units, ordered, cancelledOrders + (last ? 1 : 0), rejected, lastPosition);
    }

    /** The units that were ever ordered. */
    public long taken() {
        return sold + cancelled;
    }
}
