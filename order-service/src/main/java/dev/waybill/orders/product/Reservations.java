package dev.waybill.orders.product;

import java.util.List;

/** Tells a person who stands in the way of a lower count. */
public interface Reservations {

    /** The references, or else the ids, of the newest open orders that hold the product. */
    List<String> ordersHolding(String sku, int limit);
}
