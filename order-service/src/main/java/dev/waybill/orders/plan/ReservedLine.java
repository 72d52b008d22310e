package dev.waybill.orders.plan;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.WireName;
import dev.waybill.orders.product.ProductCodes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A line, and where its units were reserved. It gives back only that, whatever became of the product since.
 *
 * @param total null where it is the quantity times the unit price
 * @param codes null where the product has none
 */
public record ReservedLine(
        String sku,
        String name,
        int quantity,
        String unitPrice,
        int weightGrams,
        Source source,
        @Nullable String total,
        @Nullable ProductCodes codes) {

    public enum Source implements WireName {
        /** Nothing was reserved, so a return restocks nothing. Only orders that release 1 closed have it. */
        NONE,
        STOCK,
        /** A sale had reserved them from stock before. */
        SALE
    }

    public ReservedLine {
        total = total == null || total.equals(OrderLine.times(unitPrice, quantity)) ? null : total;
        codes = ProductCodes.NONE.equals(codes) ? null : codes;
    }

    /** Without a discount or codes. */
    public ReservedLine(String sku, String name, int quantity, String unitPrice, int weightGrams, Source source) {
        this(sku, name, quantity, unitPrice, weightGrams, source, null, null);
    }

    /** What all of its units cost. */
    public String cost() {
        return total == null ? OrderLine.times(unitPrice, quantity) : total;
    }

    public OrderLine toContract() {
        ProductCodes known = Objects.requireNonNullElse(codes, ProductCodes.NONE);
        return new OrderLine(
                sku,
                name,
                quantity,
                unitPrice,
                weightGrams,
                cost(),
                known.hsCode(),
                known.originCountry(),
                known.barcode());
    }

    ReservedLine times(long units) {
        return new ReservedLine(sku, name, Math.toIntExact(units), unitPrice, weightGrams, source, null, codes);
    }
}
