package dev.waybill.system.stores;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Units;
import dev.waybill.system.Site;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A store with a long past, under the default heap. */
class FirstConnectionTest {

    private static final int OLD_ORDERS = Scale.of(5000, 100_000);
    private static final int PRODUCTS = Scale.of(600, 10_000);
    private static final int OPEN_ORDERS = 25;

    private final Site site = Connection.site();

    @Test
    void a_first_connection_reads_only_the_open_orders_and_the_catalogue_and_shows_how_far_it_is() {
        List<Instance> instances = site.installation().instances(Part.ORDER_SERVICE);
        List<Long> processes = instances.stream().map(Instance::pid).toList();
        Instant yesterday = Instant.now().minus(Duration.ofDays(1));
        for (Shopkeeper shop : Connection.newShops(site)) {
            shop.seed(OLD_ORDERS, PRODUCTS);
            IntStream.rangeClosed(1, OPEN_ORDERS)
                    .forEach(
                            n -> shop.place(NewOrder.of(Units.of("OLD-" + n, 1)).createdAt(yesterday)));
            var store = Connection.to(shop, site);
            assertThat(site.orders().getAll(store.path() + "/preview")).hasSize(OPEN_ORDERS);
            assertThat(store.placed()).isEmpty();

            List<Long> productsShown = new ArrayList<>();
            store.start();
            Site.eventually().pollInterval(Duration.ofMillis(10)).until(() -> {
                Reply now = store.read();
                productsShown.add(now.number("/progress/productsRead"));
                return now.at("/progress/done").asBoolean();
            });
            store.awaitFirstPoll();

            assertThat(productsShown)
                    .isSorted()
                    .anyMatch(read -> read > 0 && read < PRODUCTS)
                    .endsWith((long) PRODUCTS);
            assertThat(store.read().number("/progress/ordersFound")).isEqualTo(OPEN_ORDERS);
            assertThat(store.placed()).hasSize(OPEN_ORDERS);
            assertThat(store.problems()).isEmpty();
            site.orders().get("/products/OLD-" + PRODUCTS).expect(200);
            // An open order is listed and read for the preview, for the start and by the first sweeps.
            assertThat(shop.ledger().ordersRead()).isLessThan(12L * OPEN_ORDERS);
            assertThat(shop.ledger().productsRead()).isLessThan(PRODUCTS * 3L / 2);
            store.remove();
        }
        assertThat(instances).extracting(Instance::pid).isEqualTo(processes);
        assertThat(instances)
                .allSatisfy(instance -> assertThat(instance.log())
                        .content()
                        .doesNotContain("OutOfMemoryError", Shopkeeper.CONSUMER_SECRET, Shopkeeper.CLIENT_SECRET));
    }
}
