package dev.waybill.orders.store.shopify;

import dev.waybill.orders.store.Departure;
import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.Readings;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreFailure.Kind;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.StoreReply;
import dev.waybill.orders.store.Storefront;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One Shopify shop. A parcel is reported as a fulfillment, of which Shopify e-mails the customer. */
final class ShopifyStore implements Storefront {

    private static final List<String> SCOPES =
            List.of("read_orders", "read_products", "write_merchant_managed_fulfillment_orders");
    private static final String OPEN = "status:open AND (fulfillment_status:unfulfilled OR fulfillment_status:partial"
            + " OR fulfillment_status:on_hold OR fulfillment_status:scheduled OR fulfillment_status:request_declined)";

    /** After this a reading begins no further orders, and leaves them for the next. */
    private static final Duration LONGEST_READING = Duration.ofSeconds(15);

    private static final Duration A_MOMENT = Duration.ofSeconds(2);

    private final AdminApi api;
    private final WholeOrders orders;

    ShopifyStore(AdminApi api) {
        this.api = api;
        this.orders = new WholeOrders(api);
    }

    @Override
    public void check() {
        Set<String> granted = api.scopes();
        List<String> lacking =
                SCOPES.stream().filter(scope -> !granted.contains(scope)).toList();
        if (!lacking.isEmpty()) {
            throw new StoreFailure(
                    Kind.CREDENTIALS,
                    "The app lacks " + String.join(", ", lacking)
                            + ". Release a version of it with these scopes, and approve that in the shop.");
        }
    }

    @Override
    public Listing<Sighting> openOrders(@Nullable String cursor, int limit) {
        return page(
                Query.SIGHTINGS,
                Map.of("search", OPEN, "sort", "CREATED_AT", "first", limit),
                cursor,
                ShopifyOrder::sighting);
    }

    /** An order that changes meanwhile moves to the end of this list, and takes no other's place. */
    @Override
    public Listing<Sighting> changedSince(Instant time, @Nullable String cursor) {
        String search = "updated_at:>='" + time.truncatedTo(ChronoUnit.SECONDS) + "'";
        return page(
                Query.SIGHTINGS,
                Map.of("search", search, "sort", "UPDATED_AT", "first", MOST_AT_ONCE),
                cursor,
                ShopifyOrder::sighting);
    }

    @Override
    public Readings orders(Collection<String> ids) {
        var readings = new Readings(new ArrayList<>(), new HashSet<>(), new HashMap<>());
        List<String> all = List.copyOf(ids);
        Instant deadline = Instant.now().plus(LONGEST_READING);
        for (int from = 0; from < all.size(); from += WholeOrders.AT_ONCE) {
            List<String> some = all.subList(from, Math.min(all.size(), from + WholeOrders.AT_ONCE));
            try {
                if (Instant.now().isAfter(deadline)) {
                    throw StoreFailure.throttled(A_MOMENT);
                }
                Map<String, JsonNode> begun = orders.begin(some);
                some.forEach(id -> read(id, begun.get(id), readings));
            } catch (StoreFailure failure) {
                // What has been read was paid for in points, and is kept if the failure is one that passes.
                if (from == 0 || (failure.kind() != Kind.THROTTLED && failure.kind() != Kind.UNAVAILABLE)) {
                    throw failure;
                }
                some.forEach(id -> readings.failed().put(id, failure));
            }
        }
        return readings;
    }

    @Override
    public Listing<StoreProduct> catalogue(@Nullable String cursor) {
        return page(Query.CATALOGUE, Map.of(), cursor, ShopifyProduct::read);
    }

    @Override
    public List<StoreProduct> products(Collection<String> ids) {
        JsonNode found = api.askPatiently(
                Query.VARIANTS,
                Map.of(
                        "ids",
                        ids.stream()
                                .map(id -> ShopifyJson.gid("ProductVariant", id))
                                .toList()));
        return ShopifyJson.list(found, "nodes").stream()
                .filter(variant -> !variant.isNull())
                .map(ShopifyProduct::read)
                .toList();
    }

    @Override
    public void reportLeft(String orderId, Departure parcel) {
        JsonNode order = orders.begin(List.of(orderId)).get(orderId);
        if (order == null) {
            orders.confirmDeleted(orderId);
        } else {
            new Report(parcel, orders.finish(order))
                    .writes()
                    .forEach(write -> api.change(write.mutation(), write.variables()));
        }
    }

    @Override
    public boolean complete(String orderId) {
        // Shopify counts an order as fulfilled with its last fulfillment, and archives it by the shop's own rule.
        return true;
    }

    private void read(String id, @Nullable JsonNode begun, Readings into) {
        try {
            if (begun == null) {
                orders.confirmDeleted(id);
                into.deleted().add(id);
                return;
            }
            var order = new ShopifyOrder(orders.finish(begun));
            if (order.isSettling(Instant.now())) {
                throw StoreFailure.notYet("Shopify is still routing it, or checking it for fraud.", A_MOMENT);
            }
            into.orders().add(order.read());
        } catch (StoreFailure failure) {
            into.failed().put(id, failure);
        }
    }

    private <T> Listing<T> page(
            Query query, Map<String, Object> variables, @Nullable String cursor, Function<JsonNode, T> read) {
        Map<String, Object> all = new HashMap<>(variables);
        if (cursor != null) {
            all.put("after", cursor);
        }
        StoreReply reply = api.ask(query, all);
        String next = ShopifyJson.next(reply.json(), "page");
        if (next != null && next.equals(cursor)) {
            throw ShopifyJson.unreadable("endCursor");
        }
        return new Listing<>(
                ShopifyJson.nodes(reply.json(), "page").stream().map(read).toList(), next, reply.at());
    }
}
