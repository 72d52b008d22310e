package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Some units of a product, which is named by its id or else by its SKU.
 *
 * @param total what a new line costs after discounts, if not its list price
 * @param location where Shopify expects a new line to be sent from
 */
public record Units(
        long productId,
        @Nullable String sku,
        int quantity,
        @Nullable BigDecimal total,
        Location location) {

    public enum Location {
        MAIN,
        SECOND,
        /** Its fulfillment orders are hidden from an app that may see only the shop's own. */
        THIRD_PARTY
    }

    public Units {
        if (quantity < 0) {
            throw new IllegalArgumentException("A quantity is at least 0, not " + quantity + ".");
        }
        location = requireNonNullElse(location, Location.MAIN);
    }

    public static Units of(String sku, int quantity) {
        return new Units(0, sku, quantity, null, Location.MAIN);
    }

    public static Units of(long productId, int quantity) {
        return new Units(productId, null, quantity, null, Location.MAIN);
    }

    public Units costing(String total) {
        return new Units(productId, sku, quantity, new BigDecimal(total), location);
    }

    public Units from(Location location) {
        return new Units(productId, sku, quantity, total, location);
    }
}
