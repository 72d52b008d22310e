package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.list;
import static dev.waybill.orders.store.shopify.ShopifyJson.nodes;
import static dev.waybill.orders.store.shopify.ShopifyJson.text;

import dev.waybill.orders.store.PagesHeld;
import dev.waybill.orders.store.StoreFailure;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Fetches orders with every page of their lists, each as it was at one moment. */
final class WholeOrders {

    /** Which keeps a query under half of what one may cost. */
    static final int AT_ONCE = 4;

    /** Of all the lists of one order together. It bounds what a store that never stops paging can cost. */
    private static final int MOST_PAGES = 60;

    private final AdminApi api;

    WholeOrders(AdminApi api) {
        this.api = api;
    }

    /** By id, with only their first pages. Those that the app cannot see are left out. */
    Map<String, JsonNode> begin(List<String> ids) {
        List<JsonNode> found = list(
                api.askPatiently(
                        Query.ORDERS,
                        Map.of(
                                "ids",
                                ids.stream()
                                        .map(id -> ShopifyJson.gid("Order", id))
                                        .toList())),
                "nodes");
        if (found.size() != ids.size()) {
            throw ShopifyJson.unreadable("nodes");
        }
        Map<String, JsonNode> orders = new HashMap<>();
        for (int index = 0; index < ids.size(); index++) {
            JsonNode order = found.get(index);
            if (!order.isNull()) {
                if (!ShopifyJson.idOf(order).equals(ids.get(index))) {
                    throw ShopifyJson.unreadable("id");
                }
                orders.put(ids.get(index), order);
            }
        }
        return orders;
    }

    /** Adds the further pages to the order's own lists. */
    JsonNode finish(JsonNode order) {
        var pages = new PagesHeld();
        extend(order, "lineItems", Query.MORE_LINES, pages);
        extend(order, "fulfillmentOrders", Query.MORE_TASKS, pages);
        for (JsonNode task : nodes(order, "fulfillmentOrders")) {
            extend(task, "lineItems", Query.MORE_TASK_LINES, pages);
        }
        for (JsonNode fulfillment : list(order, "fulfillments")) {
            extend(fulfillment, "fulfillmentLineItems", Query.MORE_FULFILLED_LINES, pages);
        }
        if (pages.count() > 0 && !lastChangeOf(order).equals(text(order, "updatedAt"))) {
            throw changedMeanwhile();
        }
        return order;
    }

    /**
     * An app that may not read all orders sees those of the last 60 days, and an older one looks deleted to it. If it
     * still sees an earlier one, this one is really gone.
     */
    void confirmDeleted(String id) {
        Map<String, Object> earlier = Map.of("search", "id:<" + id, "sort", "ID", "first", 1);
        if (!api.scopes().contains("read_all_orders")
                && nodes(api.askPatiently(Query.SIGHTINGS, earlier), "page").isEmpty()) {
            throw new StoreFailure(
                    StoreFailure.Kind.REFUSED,
                    "It was deleted, or is over 60 days old. Give the app the scope read_all_orders, so that Waybill can tell.");
        }
    }

    private void extend(JsonNode owner, String connection, Query more, PagesHeld pages) {
        String after = ShopifyJson.next(owner, connection);
        while (after != null) {
            if (pages.count() >= MOST_PAGES) {
                throw new StoreFailure(
                        StoreFailure.Kind.UNREADABLE, "It has more lines than Waybill reads, which is about 3,000.");
            }
            JsonNode again = api.askPatiently(more, Map.of("id", text(owner, "id"), "after", after))
                    .path("owner");
            if (again.isNull()) {
                throw changedMeanwhile();
            }
            if (!(owner.path(connection).path("nodes") instanceof ArrayNode all)) {
                throw ShopifyJson.unreadable(connection);
            }
            all.addAll(pages.add(nodes(again, "page")));
            after = ShopifyJson.next(again, "page");
        }
    }

    private String lastChangeOf(JsonNode order) {
        return text(
                api.askPatiently(Query.LAST_CHANGE, Map.of("id", text(order, "id")))
                        .path("order"),
                "updatedAt");
    }

    private static StoreFailure changedMeanwhile() {
        return StoreFailure.notYet("It was changed while it was being read.", Duration.ofSeconds(1));
    }
}
