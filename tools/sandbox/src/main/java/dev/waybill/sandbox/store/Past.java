package dev.waybill.sandbox.store;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Old products, and orders that were completed over the years before. They take a block of ids, and are computed when
 * they are read.
 */
record Past(long firstId, int orders, int products, Instant until) {

    static final Past NONE = new Past(0, 0, 0, Instant.EPOCH);

    private static final Duration BETWEEN_ORDERS = Duration.ofMinutes(15);

    long lastId() {
        return firstId + products + orders - 1;
    }

    Stream<Product> allProducts() {
        return LongStream.range(firstId, firstId + products).mapToObj(this::productWith);
    }

    Stream<Sale> allSales() {
        return LongStream.rangeClosed(firstId + products, lastId()).mapToObj(this::saleWith);
    }

    Optional<Product> product(long id) {
        return id >= firstId && id < firstId + products ? Optional.of(productWith(id)) : Optional.empty();
    }

    Optional<Sale> sale(long id) {
        return id >= firstId + products && id <= lastId() ? Optional.of(saleWith(id)) : Optional.empty();
    }

    private Product productWith(long id) {
        long number = id - firstId + 1;
        return new Product(id, 0, NewProduct.of("OLD-" + number, "Article " + number, "9.50", 250), until, false);
    }

    private Sale saleWith(long id) {
        var product = productWith(firstId + id % Math.max(1, products));
        var units = Units.of(product.id(), 1);
        var at = until.minus(BETWEEN_ORDERS.multipliedBy(lastId() - id));
        var shipped = new Trail.Fulfillment(id, Map.of(id, 1), List.of(), false);
        return new Sale(
                id,
                NewOrder.of(units),
                Sale.Status.COMPLETED,
                List.of(Line.of(id, product, units)),
                Trail.NONE.plus(shipped),
                new Sale.Times(at, at, at));
    }
}
