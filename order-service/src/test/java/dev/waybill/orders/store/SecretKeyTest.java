package dev.waybill.orders.store;

import static dev.waybill.orders.OrderDraft.anOrder;
import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Units;
import dev.waybill.servicekit.secrets.SecretBox;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import dev.waybill.testkit.TestServers;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One database under a service that has the key for its stored secrets, then another, and then has it again. */
class SecretKeyTest {

    private final Database database = TestServers.newDatabase();

    @Test
    void under_another_key_a_service_works_and_names_the_setting_and_under_its_own_the_store_catches_up() {
        try (var sandbox = Sandbox.start()) {
            Shopkeeper keeper = sandbox.wooCommerce("first");
            String store;
            try (Shop shop = startWith(TestKeys.SECRET_KEY)) {
                store = "/stores/" + connect(shop, keeper).expect(201).text("/id");
                shop.api().post(store + "/start").expect(202);
                assertThat(shop.db()
                                .sql("select stores::text from stores")
                                .query(String.class)
                                .single())
                        .doesNotContain(keeper.key(), keeper.secret());
            }
            keeper.place(NewOrder.of(Units.of(keeper.add(NewProduct.of("TEA", "Tea", "2.50", 100)), 1)));

            try (Shop shop = startWith("another".repeat(5))) {
                shop.placed(anOrder().line(shop.product(1), 1));
                eventually(() ->
                        assertThat(shop.api().get(store).text("/fault/detail")).contains("waybill.secret-key"));
            }

            try (Shop shop = startWith(TestKeys.SECRET_KEY)) {
                eventually(
                        () -> assertThat(shop.api().getAll("/orders?q=first/")).hasSize(1));
                assertThat(shop.api().getAll(store + "/problems")).isEmpty();
                assertThat(shop.api().getAll("/stores")).hasSize(1);
            }
        }
    }

    private Shop startWith(String key) {
        return Shop.start(
                database,
                Map.of(
                        SecretBox.SETTING,
                        key,
                        "waybill.stores.poll-every",
                        "200ms",
                        "waybill.webhooks.allowed-networks",
                        "127.0.0.0/8"));
    }

    private static Reply connect(Shop shop, Shopkeeper keeper) {
        return shop.api()
                .post(
                        "/stores",
                        Map.of(
                                "name",
                                keeper.name(),
                                "kind",
                                keeper.kind(),
                                "url",
                                keeper.url(),
                                "key",
                                keeper.key(),
                                "secret",
                                keeper.secret()));
    }
}
