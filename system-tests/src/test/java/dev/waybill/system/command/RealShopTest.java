package dev.waybill.system.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servers.Redis;
import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.TestServers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One shop in the default home, and what must not cost it its data. Each test leaves it running. */
class RealShopTest {

    private static final String HOME = ".waybill";
    private static final int BUYERS = 60;

    private static UnpackedArchive archive;
    private static Api orders;

    @BeforeAll
    static void start() {
        TestServers.orSkip(RabbitMq::programs);
        TestServers.orSkip(Redis::program);
        archive = new UnpackedArchive();
        archive.sh("""
                mkdir -p .waybill/config
                echo -XX:TieredStopAtLevel=1 | tee .waybill/config/{order,delivery}-service.options
                printf 'waybill.sales: {orders-per-second: 1, batch-size: 1}' >.waybill/config/waybill.yml
                ./waybill up --detach
                """);
        orders = archive.api(HOME, "ORDER");
    }

    @AfterAll
    static void stop() {
        if (archive != null) {
            archive.close();
        }
    }

    @Test
    void the_data_outlives_a_cleaning_of_the_folder() {
        assertThat(archive.sh("rm -rf .waybill; ./waybill up --detach")).contains("already running");

        assertThat(archive.userData().resolve("waybill/data/postgres")).isDirectory();
        assertThat(archive.file(HOME + "/env")).exists();
    }

    @Test
    void buyers_who_were_admitted_have_their_orders_after_a_switch_of_transports() {
        orders.put("/products/TEAPOT", Map.of("name", "Teapot", "weightGrams", 900, "onHand", BUYERS));
        var terms = Map.of(
                "sku", "TEAPOT",
                "quantity", BUYERS,
                "unitPrice", "9.50",
                "currency", "USD",
                "perBuyerLimit", 1,
                "startsAt", "2025-01-01T09:00:00Z",
                "endsAt", "2099-01-01T09:00:00Z");
        var sale = "/sales/" + orders.post("/sales", terms).expect(201).text("/id");
        var address = Map.of(
                "name", "Ada Example",
                "street1", "1 Main St",
                "city", "Portland",
                "region", "ME",
                "postcode", "04101",
                "country", "US");
        var customer = Map.of("name", "Ada Example");
        for (int buyer = 0; buyer < BUYERS; buyer++) {
            var entry = Map.of("buyerId", "buyer-" + buyer, "quantity", 1, "customer", customer, "shipTo", address);
            await().pollDelay(Duration.ZERO)
                    .until(() -> orders.post(sale + "/entries", entry), reply -> !reply.asksForARepeat())
                    .expect(202);
        }

        var said = archive.sh(
                "./waybill down; rm .waybill/config/waybill.yml; ./waybill up --embedded --switch-transport --detach");

        assertThat(said).contains("Placing the orders of");
        assertThat(orders.get(sale).number("/ordered")).isEqualTo(BUYERS);
        assertThat(archive.file(HOME + "/data/redis")).doesNotExist();
    }

    @Test
    void both_services_catch_up_after_their_databases_are_marked_as_restored() {
        archive.sh("./waybill mark-restored");

        for (var service : List.of("order-service", "delivery-service")) {
            await().atMost(Duration.ofMinutes(2))
                    .untilAsserted(() -> assertThat(archive.file(HOME + "/logs/" + service + ".log"))
                            .content()
                            .contains("The database was restored", "has caught up"));
        }
    }
}
