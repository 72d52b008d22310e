package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.intake.Money;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.store.Doubt;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreProduct;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a store asks of Waybill now: its order, less what needs no shipping and what others have shipped. */
record Asked(Wish wish, List<Seen.Line> lines, Details details, String currency, List<Doubt> doubts) {

    /**
     * What Waybill itself has done for the order, which must not be taken for another's work.
     *
     * @param completed whether it has begun to complete the order in the store
     */
    record Ours(Set<String> trackingCodes, boolean completed) {
        static final Ours NOTHING = new Ours(Set.of(), false);
    }

    /**
     * Reads a store's order.
     *
     * @param known lines that keep their product, whatever the catalogue calls it today
     * @param catalogue by id; a product that it lacks is shipped
     */
    static Asked of(StoreOrder order, Map<String, Seen.Line> known, Map<String, StoreProduct> catalogue, Ours ours) {
        int places = Money.currency(order.currency())
                .map(Currency::getDefaultFractionDigits)
                .orElse(2);
        Map<String, Integer> elsewhere = new HashMap<>();
        order.fulfilments().stream()
                .filter(sent -> Collections.disjoint(sent.trackingCodes(), ours.trackingCodes()))
                .forEach(sent -> sent.units().forEach((line, units) -> elsewhere.merge(line, units, Integer::sum)));
        List<Seen.Line> lines = order.lines().stream()
                .map(line -> lineOf(
                        line,
                        known.get(line.id()),
                        line.productId() == null ? null : catalogue.get(line.productId()),
                        elsewhere.getOrDefault(line.id(), 0),
                        places))
                .toList();
        BigDecimal total =
                lines.stream().map(line -> new BigDecimal(line.total())).reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal extra = order.collect() == null
                ? BigDecimal.ZERO
                : order.collect().setScale(places, RoundingMode.HALF_UP).subtract(total);
        boolean empty = lines.stream().allMatch(line -> line.quantity() == 0);
        return new Asked(
                wishIn(order, empty, !elsewhere.isEmpty(), ours),
                lines,
                Details.of(order, extra),
                order.currency(),
                order.doubts());
    }

    Seen seen() {
        return new Seen(wish, lines, details.digests(), false, doubts);
    }

    /** In the currency's own places. */
    List<OrderRequest.Line> toShip() {
        return lines.stream()
                .filter(line -> line.quantity() > 0)
                .map(line ->
                        OrderRequest.Line.costing(line.sku(), line.quantity(), new Money(new BigDecimal(line.total()))))
                .toList();
    }

    private static Wish wishIn(StoreOrder order, boolean empty, boolean sentByOthers, Ours ours) {
        if (order.state() == StoreOrder.State.CANCELLED) {
            return Wish.CANCEL;
        }
        if (empty) {
            return sentByOthers ? Wish.FULFILLED : Wish.NOTHING;
        }
        return switch (order.state()) {
            // A store that keeps fulfilments has shown by now that the rest is ours.
            case FULFILLED -> ours.completed() || !order.fulfilments().isEmpty() ? Wish.SHIP : Wish.FULFILLED;
            case UNPAID -> Wish.UNPAID;
            case HELD -> Wish.HOLD;
            default -> order.shipTo() == null ? Wish.NOTHING : Wish.SHIP;
        };
    }

    private static Seen.Line lineOf(
            StoreOrder.Line line,
            Seen.@Nullable Line known,
            @Nullable StoreProduct product,
            int elsewhere,
            int places) {
        String sku;
        boolean ships;
        if (known != null) {
            sku = known.sku();
            ships = requireNonNullElse(line.ships(), known.ships());
        } else {
            sku = StoreProducts.skuOf(line.ships() == null && product != null ? product.sku() : line.sku());
            ships = requireNonNullElse(line.ships(), product == null || product.ships());
        }
        int quantity = ships ? Math.max(0, line.quantity() - elsewhere) : 0;
        BigDecimal total = line.total()
                .max(BigDecimal.ZERO)
                .multiply(BigDecimal.valueOf(quantity))
                .divide(BigDecimal.valueOf(Math.max(1, line.quantity())), places, RoundingMode.HALF_UP);
        String productId = known == null ? line.productId() : known.productId();
        return new Seen.Line(line.id(), productId, sku, ships, quantity, total.toPlainString());
    }
}
