package dev.waybill.sandbox.woocommerce;

import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.store.Product;
import dev.waybill.sandbox.store.Reply;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Tally;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** One call about a store's catalogue. Variations are listed only under their product. */
record ProductCalls(Store store, Request request, Query query, ProductJson json) {

    Reply list() {
        var simple = store.products()
                .filter(product -> product.parentId() == 0)
                .map(product -> row(product.id(), product, () -> json.simple(product)));
        var variable = store
                .products()
                .filter(product -> product.parentId() != 0)
                .collect(Collectors.groupingBy(Product::parentId))
                .values()
                .stream()
                .map(family -> row(family.get(0).parentId(), family.get(0), () -> json.variable(family)));
        return query.page(Stream.concat(simple, variable));
    }

    Reply read() {
        var found = store.product(id())
                .map(product -> product.parentId() == 0
                        ? json.simple(product)
                        : json.variation(product).put("name", WordPress.escape(product.fullName())))
                .or(() -> Optional.of(family().toList())
                        .filter(family -> !family.isEmpty())
                        .map(json::variable))
                .orElseThrow(() -> WordPress.error(404, "woocommerce_rest_product_invalid_id", "Invalid ID."));
        return Reply.ok(query.fieldsOf(counted(found)));
    }

    Reply variations() {
        return query.page(family().map(product -> row(product.id(), product, () -> json.variation(product))));
    }

    Reply weightUnit() {
        return Reply.ok(query.fieldsOf(json.weightUnit()));
    }

    private Stream<Product> family() {
        long id = id();
        return store.products().filter(product -> id != 0 && product.parentId() == id);
    }

    private Query.Row row(long id, Product product, Supplier<ObjectNode> shown) {
        return new Query.Row(id, product.at(), product.at(), () -> counted(shown.get()));
    }

    private ObjectNode counted(ObjectNode product) {
        store.door().tally().count(Tally.Of.PRODUCTS_READ, 1);
        return product;
    }

    private long id() {
        return Long.parseLong(request.id());
    }
}
