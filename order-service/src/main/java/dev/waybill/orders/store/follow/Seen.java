package dev.waybill.orders.store.follow;

import static java.util.stream.Collectors.toMap;

import dev.waybill.orders.plan.Units;
import dev.waybill.orders.store.Doubt;
import dev.waybill.orders.store.StoreOrder;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a store said of an order when it was last read. Whatever differs at the next reading has changed there, and only
 * that is changed here.
 *
 * @param lines all of them, also those that need no shipping
 * @param digests of each {@link Field}, so that no copy of the customer's details is kept
 * @param holding whether the order is on hold because the store said so
 * @param doubts all that a person has been shown, also those that have gone since
 */
public record Seen(Wish wish, List<Line> lines, Map<String, String> digests, boolean holding, List<Doubt> doubts) {

    /**
     * One of the store's lines.
     *
     * @param quantity what Waybill is to ship of it, or has shipped
     * @param total a decimal, for that quantity
     */
    record Line(String id, @Nullable String productId, String sku, boolean ships, int quantity, String total) {

        Line unpriced() {
            return new Line(id, productId, sku, ships, quantity, "0");
        }
    }

    /** The store's lines of a product. */
    public List<String> lineIdsOf(String sku) {
        return lines.stream()
                .filter(line -> line.ships() && line.sku().equals(sku))
                .map(Line::id)
                .toList();
    }

    Units units() {
        return Units.of(lines, Line::sku, Line::quantity);
    }

    Map<String, BigDecimal> costs() {
        return lines.stream()
                .filter(line -> line.quantity() > 0)
                .collect(toMap(Line::sku, line -> new BigDecimal(line.total()), BigDecimal::add));
    }

    /** The lines as they were, if their products are the same or are gone from the catalogue. */
    Map<String, Line> unchangedAmong(List<StoreOrder.Line> now) {
        Map<String, Line> byId = lines.stream().collect(toMap(Line::id, line -> line, (first, second) -> first));
        Map<String, Line> unchanged = new HashMap<>();
        for (StoreOrder.Line line : now) {
            Line was = byId.get(line.id());
            if (was != null && (line.productId() == null || line.productId().equals(was.productId()))) {
                unchanged.put(line.id(), was);
            }
        }
        return unchanged;
    }

    Seen erased() {
        return new Seen(wish, lines, Map.of(), holding, doubts);
    }

    Seen with(Wish other, boolean held) {
        return new Seen(other, lines, digests, held, doubts);
    }

    Seen remembering(Seen earlier) {
        List<Doubt> all = Stream.concat(earlier.doubts.stream(), doubts.stream())
                .distinct()
                .toList();
        return new Seen(wish, lines, digests, holding, all);
    }
}
