package dev.waybill.orders.order;

import dev.waybill.contracts.stock.Movement;
import dev.waybill.orders.plan.Holding;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.product.LedgerEntry;
import dev.waybill.orders.product.StockMove;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How one order's change moves the stock.
 *
 * @param adopted whether the units were promised before a restore, so that they are reserved even if they are not there
 */
public record StockChange(UUID orderId, Holding from, Holding to, boolean adopted) {

    public List<StockMove> moves() {
        if (from.equals(to)) {
            return List.of();
        }
        return skus().map(this::moveOf).filter(StockMove::movesAnything).toList();
    }

    /** One for each change of a product's {@code onHand}. */
    public List<LedgerEntry> entries() {
        if (from.gone().equals(to.gone()) && from.back().equals(to.back())) {
            return List.of();
        }
        return skus().flatMap(sku -> {
                    long gone = growthOf(Holding::gone, sku);
                    long back = growthOf(Holding::back, sku);
                    return Stream.of(
                            entry(sku, -gone, gone > 0 ? Movement.Kind.SHIPPED : Movement.Kind.CORRECTION),
                            entry(sku, back, back > 0 ? Movement.Kind.RETURNED : Movement.Kind.CORRECTION));
                })
                .filter(entry -> entry.delta() != 0)
                .toList();
    }

    private StockMove moveOf(String sku) {
        long gone = growthOf(Holding::gone, sku);
        long back = growthOf(Holding::back, sku);
        return new StockMove(
                sku,
                back - gone,
                growthOf(Holding::reserved, sku),
                growthOf(Holding::missing, sku),
                growthOf(Holding::printed, sku),
                growthOf(Holding::packed, sku),
                adopted || gone != 0 || back != 0);
    }

    private LedgerEntry entry(String sku, long delta, Movement.Kind kind) {
        return new LedgerEntry(sku, delta, kind, null, orderId, null);
    }

    private long growthOf(Function<Holding, Units> part, String sku) {
        return part.apply(to).count(sku) - part.apply(from).count(sku);
    }

    private Stream<String> skus() {
        return Stream.of(from, to)
                .flatMap(holding -> Stream.of(holding.reserved(), holding.missing(), holding.gone(), holding.back()))
                .flatMap(units -> units.skus().stream())
                .distinct();
    }
}
