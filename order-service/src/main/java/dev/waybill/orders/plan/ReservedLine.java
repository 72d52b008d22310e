package dev.waybill.orders.plan;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.WireName;

/** A line, and where its units were reserved. It gives back only that, whatever became of the product since. */
public record ReservedLine(String sku, String name, int quantity, String unitPrice, int weightGrams, Source source) {

    public enum Source implements WireName {
        /** Nothing was reserved, so a return restocks nothing. Only orders that release 1 closed have it. */
        NONE,
        STOCK,
        /** A sale had reserved them from stock before. */
        SALE
    }

    public OrderLine toContract() {
        return new OrderLine(sku, name, quantity, unitPrice, weightGrams);
    }

    ReservedLine times(long units) {
        return new ReservedLine(sku, name, Math.toIntExact(units), unitPrice, weightGrams, source);
    }
}
