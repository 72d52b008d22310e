package dev.waybill.orders.store.follow;

import dev.waybill.contracts.OrderSource;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.StoreText;
import dev.waybill.orders.store.Storefront;
import dev.waybill.orders.store.connection.Connection;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An order as it was read, with the products of those lines that were new.
 *
 * @param askedAt when the reading began, by the database's clock
 */
record Reading(StoreOrder order, Map<String, StoreProduct> catalogue, Instant askedAt) {

    /** Reads what these orders need of the catalogue, which for most readings is nothing. */
    static Map<String, StoreProduct> productsFor(Storefront front, List<StoreOrder> orders, Map<String, Link> links) {
        List<String> ids = orders.stream()
                .filter(order -> order.state() != StoreOrder.State.CANCELLED)
                .flatMap(order -> {
                    Link link = links.get(order.id());
                    Set<String> known = link == null
                            ? Set.of()
                            : link.seen().unchangedAmong(order.lines()).keySet();
                    return order.lines().stream().filter(line -> !known.contains(line.id()));
                })
                .map(StoreOrder.Line::productId)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<String, StoreProduct> products = new HashMap<>();
        for (int from = 0; from < ids.size(); from += Storefront.MOST_AT_ONCE) {
            front.products(ids.subList(from, Math.min(ids.size(), from + Storefront.MOST_AT_ONCE)))
                    .forEach(product -> products.put(product.id(), product));
        }
        return products;
    }

    Asked asked(@Nullable Link link, Asked.Ours ours) {
        return Asked.of(order, link == null ? Map.of() : link.seen().unchangedAmong(order.lines()), catalogue, ours);
    }

    String number() {
        return StoreText.line(order.number(), TakeOrders.MAX_NUMBER_LENGTH);
    }

    OrderSource sourceIn(Connection store) {
        return new OrderSource(store.id(), order.id(), number(), store.pageOf(order.id()));
    }
}
