package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Trail;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A fulfillment, whose id leads back to its order. */
record Shipped(Sale sale, int index) {

    private static final int PER_ORDER = 10_000;

    static List<Shipped> of(Sale sale) {
        return IntStream.range(0, sale.trail().fulfillments().size())
                .mapToObj(index -> new Shipped(sale, index))
                .toList();
    }

    static Optional<Shipped> find(Shop shop, long id) {
        return shop.sale(id / PER_ORDER).stream()
                .flatMap(sale -> of(sale).stream())
                .filter(shipped -> shipped.id() == id)
                .findFirst();
    }

    long id() {
        return sale.id() * PER_ORDER + index;
    }

    Trail.Fulfillment fulfillment() {
        return sale.trail().fulfillments().get(index);
    }
}
