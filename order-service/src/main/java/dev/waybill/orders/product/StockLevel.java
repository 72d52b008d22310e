package dev.waybill.orders.product;

import dev.waybill.contracts.stock.Product;
import dev.waybill.servicekit.audit.Changes;
import org.jspecify.annotations.Nullable;

/**
 * A product and its counts, which {@link Product} explains.
 *
 * @param onHand null if the units are not tracked
 */
public record StockLevel(
        String sku,
        String name,
        int weightGrams,
        @Nullable Long onHand,
        long reserved,
        long backordered,
        long printed,
        long packed,
        ProductCodes codes) {

    public static final long MAX_ON_HAND = 1_000_000_000_000L;

    /** What a new order can have. Free units that older orders wait for are theirs. */
    public @Nullable Long available() {
        if (onHand == null) {
            return null;
        }
        long free = onHand - reserved;
        return free <= 0 ? free : Math.max(0, free - backordered);
    }

    public long spare() {
        Long available = available();
        return available == null ? Long.MAX_VALUE : Math.max(0, available);
    }

    public boolean canSpare(long units) {
        return units <= spare();
    }

    /** Reserves what there is of them, and waits for the rest. */
    public StockLevel reserving(long units) {
        long taken = Math.min(units, spare());
        return new StockLevel(
                sku, name, weightGrams, onHand, reserved + taken, backordered + units - taken, printed, packed, codes);
    }

    /** A product that is oversold already may stay so, but not become more so. */
    private boolean allowsCount(long units) {
        return units >= (onHand == null ? reserved : Math.min(onHand, reserved));
    }

    StockLevel counted(@Nullable Long newOnHand) {
        if (newOnHand != null && !allowsCount(newOnHand)) {
            throw new ImpossibleCount(
                    "below_reserved",
                    "%s would have %d on hand, but %d are reserved for orders and sales."
                            .formatted(sku, newOnHand, reserved));
        }
        return new StockLevel(sku, name, weightGrams, newOnHand, reserved, backordered, printed, packed, codes);
    }

    StockLevel adjustedBy(long delta) {
        if (onHand == null) {
            throw new ImpossibleCount(
                    "untracked", "The stock of " + sku + " is not tracked. Give the product an onHand first.");
        }
        return counted(onHand + delta);
    }

    StockLevel described(String newName, int newWeightGrams, ProductCodes newCodes) {
        return new StockLevel(sku, newName, newWeightGrams, onHand, reserved, backordered, printed, packed, newCodes);
    }

    /** For the audit log. */
    Changes<?> changesSince(@Nullable StockLevel before) {
        return Changes.between(before, this)
                .of("Name", StockLevel::name)
                .of("Weight", level -> level.weightGrams + " g")
                .of("On hand", level -> level.onHand == null ? "Not tracked" : level.onHand)
                .of("Tariff number", level -> level.codes.hsCode())
                .of("Made in", level -> level.codes.originCountry())
                .of("Barcode", level -> level.codes.barcode());
    }

    Product toContract() {
        return new Product(
                sku,
                name,
                weightGrams,
                onHand,
                reserved,
                available(),
                backordered,
                packed,
                printed,
                codes.hsCode(),
                codes.originCountry(),
                codes.barcode());
    }
}
