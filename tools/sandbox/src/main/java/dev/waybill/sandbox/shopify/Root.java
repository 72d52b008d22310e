package dev.waybill.sandbox.shopify;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.store.Product;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Tally;
import graphql.schema.DataFetchingEnvironment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Where queries and mutations begin. */
record Root(Shop shop) {

    Fields fields() {
        var fulfilling = new Fulfilling(shop);
        return new Fields()
                .computed(
                        "currentAppInstallation",
                        asked -> Fields.of(
                                "accessScopes",
                                shop.scopes().stream()
                                        .map(scope -> Fields.of("handle", scope))
                                        .toList()))
                .computed("nodes", this::nodes)
                .computed("order", asked -> node("Order", asked))
                .computed("fulfillment", asked -> node("Fulfillment", asked))
                .computed("fulfillmentOrder", asked -> node("FulfillmentOrder", asked))
                .computed("orders", this::orders)
                .computed("productVariants", this::variants)
                .computed("fulfillmentCreate", fulfilling::create)
                .computed("fulfillmentTrackingInfoUpdate", fulfilling::updateTracking);
    }

    private List<@Nullable Fields> nodes(DataFetchingEnvironment asked) {
        List<String> ids = asked.getArgumentOrDefault("ids", List.of());
        if (ids.size() > Pages.LARGEST) {
            throw new QueryError(
                    "MAX_INPUT_SIZE_EXCEEDED", "The input array size is greater than the maximum allowed of 250.");
        }
        var nodes = new ArrayList<@Nullable Fields>();
        ids.forEach(id -> nodes.add(find(Gid.parse(id)).orElse(null)));
        return nodes;
    }

    private @Nullable Fields node(String type, DataFetchingEnvironment asked) {
        return find(new Gid(type, Gid.idOf(type, asked.getArgument("id")))).orElse(null);
    }

    private Optional<Fields> find(Gid gid) {
        shop.require(gid.type().equals("ProductVariant") ? Shop.PRODUCTS : Shop.ORDERS, gid.type());
        return switch (gid.type()) {
            case "Order" -> shop.sale(gid.id()).map(this::order);
            case "FulfillmentOrder" -> shop.work(gid.id()).map(work -> new OrderFields(shop, work.sale()).work(work));
            case "Fulfillment" ->
                Shipped.find(shop, gid.id()).map(shipped -> new OrderFields(shop, shipped.sale()).fulfillment(shipped));
            case "ProductVariant" -> shop.store().product(gid.id()).map(this::variant);
            default -> Optional.empty();
        };
    }

    private Fields orders(DataFetchingEnvironment asked) {
        shop.require(Shop.ORDERS, "orders");
        var search = Search.of(requireNonNullElse(asked.getArgument("query"), ""));
        ToLongFunction<Sale> key = switch (asked.getArgumentOrDefault("sortKey", "")) {
            case "ID" -> Sale::id;
            case "UPDATED_AT" -> sale -> sale.times().changed().getEpochSecond();
            default -> sale -> sale.times().created().getEpochSecond();
        };
        return Pages.of(
                asked,
                shop.store()
                        .sales(!search.onlyOpen(), search.changedSince())
                        .filter(sale -> search.finds(sale)
                                && shop.shows(sale)
                                && !shop.lagsBehind(sale.times().changed()))
                        .map(sale -> new Pages.Row(key.applyAsLong(sale), sale.id(), () -> order(sale))));
    }

    private Fields variants(DataFetchingEnvironment asked) {
        shop.require(Shop.PRODUCTS, "productVariants");
        return Pages.of(
                asked, shop.store().products().map(product -> new Pages.Row(0, product.id(), () -> variant(product))));
    }

    private Fields order(Sale sale) {
        shop.store().door().tally().count(Tally.Of.ORDERS_READ, 1);
        return new OrderFields(shop, sale).order();
    }

    private Fields variant(Product product) {
        shop.store().door().tally().count(Tally.Of.PRODUCTS_READ, 1);
        return VariantFields.of(product);
    }
}
