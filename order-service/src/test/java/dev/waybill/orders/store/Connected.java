package dev.waybill.orders.store;

import static dev.waybill.orders.ConnectedShop.SANDBOX;
import static dev.waybill.orders.ConnectedShop.SHOP;
import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Units;
import dev.waybill.testkit.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A sandbox store of a test's own, with a mug and a tea, and its connection. */
public final class Connected implements AutoCloseable {

    public final String name = Shop.unique("shop");
    public final String mug = Shop.unique("MUG");
    public final String tea = Shop.unique("TEA");
    public final Shopkeeper keeper;
    public final String id;

    public Connected() {
        this(SANDBOX::wooCommerce);
    }

    public Connected(Function<String, Shopkeeper> kind) {
        keeper = kind.apply(name);
        keeper.add(NewProduct.of(mug, "Mug & saucer", "4.00", 340).barcode("4006381333931"));
        keeper.add(NewProduct.of(tea, "Tea", "2.50", 100));
        id = SHOP.api().post("/stores", request()).expect(201).text("/id");
    }

    public Map<String, String> request() {
        return new HashMap<>(Map.of(
                "name",
                name,
                "kind",
                keeper.kind(),
                "url",
                keeper.url(),
                "key",
                keeper.key(),
                "secret",
                keeper.secret()));
    }

    public Map<String, String> underAnotherAddressAndName() {
        Map<String, String> request = request();
        request.put("name", Shop.unique("moved"));
        request.put("url", keeper.url().replace("127.0.0.1", "localhost"));
        return request;
    }

    public String path() {
        return "/stores/" + id;
    }

    public Connected start() {
        SHOP.api().post(path() + "/start").expect(202);
        return this;
    }

    public void sync() {
        SHOP.api().post(path() + "/sync").expect(202);
    }

    public Reply view() {
        return SHOP.api().get(path()).expect(200);
    }

    /** Two mugs and a tea. */
    public NewOrder usual() {
        return NewOrder.of(Units.of(mug, 2), Units.of(tea, 1));
    }

    public List<JsonNode> orders() {
        return SHOP.api().getAll("/orders?store=" + id);
    }

    /** Waits for the store's order, and returns its id here. */
    public String taken(long order) {
        eventually(() -> assertThat(find(order)).isPresent());
        return find(order).orElseThrow();
    }

    public List<JsonNode> problems() {
        return SHOP.api().getAll(path() + "/problems");
    }

    /** Waits for its only problem, and returns that one's path. */
    public String problem(String kind, String words) {
        eventually(() -> assertThat(problems()).singleElement().satisfies(problem -> {
            assertThat(problem.get("kind").asString()).isEqualTo(kind);
            assertThat(problem.get("detail").asString()).contains(words);
        }));
        return path() + "/problems/" + problems().get(0).get("id").asString();
    }

    /** Waits until an order that is placed now has come in, and nothing else waits to be read or written. */
    public void awaitQuiet() {
        taken(keeper.place(usual()));
        eventually(() -> {
            Reply view = view();
            assertThat(view.number("/progress/ordersToRead") + view.number("/progress/ordersToWrite"))
                    .isZero();
        });
    }

    private Optional<String> find(long order) {
        return orders().stream()
                .filter(found -> found.at("/source/id").asString().equals(Long.toString(order)))
                .map(found -> found.get("id").asString())
                .findFirst();
    }

    @Override
    public void close() {
        SHOP.api().delete(path());
    }
}
