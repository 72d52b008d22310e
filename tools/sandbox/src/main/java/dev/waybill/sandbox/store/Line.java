package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * One line of an order.
 *
 * @param product as it was when the line was made
 * @param ordered also counts the units that an edit removed
 * @param total of all that were ordered
 */
public record Line(long id, Product product, int ordered, int removed, BigDecimal total, Units.Location location) {

    static Line of(long id, Product product, Units units) {
        var listed = product.details().price().multiply(BigDecimal.valueOf(units.quantity()));
        return new Line(id, product, units.quantity(), 0, requireNonNullElse(units.total(), listed), units.location());
    }

    public int kept() {
        return ordered - removed;
    }

    public boolean ships() {
        return !product.details().virtual();
    }

    public BigDecimal totalOf(int units) {
        return total.multiply(BigDecimal.valueOf(units))
                .divide(BigDecimal.valueOf(Math.max(1, ordered)), 2, RoundingMode.HALF_UP);
    }

    Line plus(int units) {
        return units < 0
                ? new Line(id, product, ordered, removed - units, total, location)
                : new Line(
                        id,
                        product,
                        ordered + units,
                        removed,
                        total.add(product.details().price().multiply(BigDecimal.valueOf(units))),
                        location);
    }
}
