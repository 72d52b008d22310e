package dev.waybill.orders.order;

import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Lets a sale put the units of its cancelled orders back on sale. */
public interface SaleUnits {

    /** The units that a cancelled parcel of a sale's order had reserved. They are its last if they leave the order cancelled. */
    record Freed(UUID orderId, UUID saleId, String sku, int units, boolean last) {}

    /**
     * Called in the cancelling transaction, after the orders are locked and before the stock is.
     *
     * @return the ids of the orders whose units the sale has kept; the others' go back to stock
     */
    Set<UUID> takeBack(List<Freed> cancelled);
}
