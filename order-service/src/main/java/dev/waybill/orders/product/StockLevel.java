package dev.waybill.orders.product;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A product and its count.
 *
 * @param onHand the units in the shop, reserved or not; null if they are not tracked
 * @param reserved the units promised to open orders and sales, tracked or not
 */
@Schema(name = "Product")
public record StockLevel(
        String sku, String name, int weightGrams, @Nullable Long onHand, long reserved) {

    public static final long MAX_ON_HAND = 1_000_000_000_000L;

    @JsonProperty
    public @Nullable Long available() {
        return onHand == null ? null : onHand - reserved;
    }

    public boolean canSpare(long units) {
        return onHand == null || units <= onHand - reserved;
    }

    public StockLevel reserving(long units) {
        return new StockLevel(sku, name, weightGrams, onHand, reserved + units);
    }

    /** A product that is oversold already may stay so, but not become more so. */
    StockLevel counted(@Nullable Long newOnHand) {
        long least = onHand == null ? reserved : Math.min(onHand, reserved);
        if (newOnHand != null && newOnHand < least) {
            throw Refusal.conflict(
                    "below_reserved",
                    "%s would have %d on hand, but %d are reserved for orders and sales."
                            .formatted(sku, newOnHand, reserved));
        }
        return new StockLevel(sku, name, weightGrams, newOnHand, reserved);
    }

    StockLevel adjustedBy(long delta) {
        if (onHand == null) {
            throw Refusal.conflict(
                    "untracked", "The stock of " + sku + " is not tracked. Give the product an onHand first.");
        }
        return counted(onHand + delta);
    }

    StockLevel described(String newName, int newWeightGrams) {
        return new StockLevel(sku, newName, newWeightGrams, onHand, reserved);
    }
}
