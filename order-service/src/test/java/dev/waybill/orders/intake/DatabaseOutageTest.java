package dev.waybill.orders.intake;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.BreakableLink;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestServers;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DatabaseOutageTest {

    @Test
    void an_outage_is_a_503_after_which_the_same_request_places_the_order_once() {
        Database database = TestServers.newDatabase();
        try (var link = BreakableLink.to(database.host(), database.port());
                var shop = Shop.start(
                        database.through(link), Map.of("spring.datasource.hikari.connection-timeout", 1000))) {
            String mug = shop.product(5);
            OrderDraft order = anOrder().with("/reference", "once").line(mug, 1);

            link.cut();
            Reply refused = shop.place(order).expect(503, "database_unavailable");
            shop.api().get("/orders").expect(503, "database_unavailable");
            link.heal();

            assertThat(refused.header("Retry-After")).isNotEmpty();
            Shop.eventually(() -> shop.place(order).expect(200));
            assertThat(shop.available(mug)).isEqualTo(4);
        }
    }
}
