package dev.waybill.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.sandbox.control.Ledger;
import dev.waybill.servers.Redis;
import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.system.command.UnpackedArchive;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Release 1 itself fills a home on RabbitMQ and Redis. Each test upgrades a copy of it with the two commands. */
@EnabledIfSystemProperty(named = "waybill.long", matches = "true")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RunningRelease1Test {

    private final UnpackedArchive archive = new UnpackedArchive();

    /** That archive's default home, which it puts down however this JVM ends. */
    private final Path folder = archive.file(".waybill");

    private final Path ledger = folder.resolveSibling("ledger");

    private LaunchedHome release1;
    private LaunchedHome today;
    private Answers answers;
    private Neighbours neighbours;

    @BeforeAll
    void fillAHome() throws IOException, SQLException {
        TestServers.orSkip(RabbitMq::programs);
        TestServers.orSkip(Redis::program);
        release1 = new LaunchedHome(Release1.unpack(), folder);
        today = new LaunchedHome(archive, folder);
        try (var then = new Neighbours(ledger);
                var shop = new InventedShop(release1, then)) {
            answers = shop.fill("");
        } finally {
            release1.sh("./waybill down");
        }
        assertThat(release1.usesRabbitMq()).isTrue();
        release1.sh("cd \"$WAYBILL_HOME/..\" && tar cf backup.tar .waybill ledger");
    }

    @BeforeEach
    void putItBack() throws IOException {
        release1.sh("cd \"$WAYBILL_HOME/..\" && rm -r .waybill ledger && tar xf backup.tar");
        neighbours = new Neighbours(ledger);
        release1.configure(neighbours.settings("easypost"));
    }

    @Test
    void the_documented_steps_upgrade_the_home_and_keep_its_addresses_and_keys() {
        var addressesAndKeys = release1.release().env(folder.toString());
        release1.sh("./waybill start postgres && ./waybill start dashboard");

        today.sh("./waybill down && ./waybill up --detach");

        assertThat(today.release().env(folder.toString())).containsAllEntriesOf(addressesAndKeys);
        today.sh("./waybill status");
        var shop = new UpgradedShop(today.shop(), neighbours, answers);
        shop.isWhole();
        shop.countsOpenOrdersAgainstStock();
        shop.finishesItsOpenWork();
        shop.changesAPlanAndAccountsForItsStock();
        shop.erasesACustomerOfRelease1();
    }

    @ParameterizedTest
    @CsvSource({"order-service, delivery-service", "delivery-service, order-service"})
    void one_service_is_upgraded_after_the_other(String first, String second) {
        release1.sh("for part in postgres rabbitmq redis %s; do ./waybill start $part; done".formatted(second));

        today.sh("./waybill start " + first);

        var shop = new UpgradedShop(today.shop(), neighbours, answers);
        if (first.equals("order-service")) {
            shop.isWhole();
        } else {
            shop.isWholeWithItsOldOrderService();
        }
        shop.finishesItsOpenWork();
        shop.shop().place("across", "POSTER");

        today.sh("./waybill stop %s && ./waybill start %s".formatted(second, second));

        shop.delivers("across");
        shop.erasesACustomerOfRelease1();
    }

    @Test
    void a_split_ships_nothing_twice_while_delivery_is_release_1_and_settles_once_it_is_upgraded() throws SQLException {
        release1.sh("for part in postgres rabbitmq redis delivery-service; do ./waybill start $part; done");
        today.sh("./waybill start order-service");
        Shop shop = today.shop();
        new UpgradedShop(shop, neighbours, answers).resumesItsQueues();
        var plans = new ChangedPlans(shop);

        plans.placeAndSplit("waiting");
        plans.placeAndSplit("overtaken");
        // Its messages travel behind those of the splits.
        shop.place("behind", "POSTER");
        shop.await("accepted, labelled", "behind");
        shop.scan("overtaken", "delivered");

        plans.awaitParcels("overtaken", "1 delivered 2");
        assertThat(shop.orders().get(shop.pathOf("overtaken") + "/timeline").body())
                .contains("split_failed");
        assertThat(plans.atDelivery("waiting")).containsExactly("1 labelled 2");
        assertThat(refundsOf(shop.idOf("waiting"))).containsExactly(false);

        today.sh("./waybill stop delivery-service && ./waybill start delivery-service");
        // The hour that these homes wait for an answer that is owed.
        today.sql("orders", "update order_states set ask_at = ask_at - interval '1 hour' where ask_at is not null");

        plans.awaitParcels("waiting", "1 labelled 1", "2 labelled 1");
        assertThat(refundsOf(shop.idOf("waiting"))).containsExactly(true, false, false);
        assertThat(refundsOf(shop.idOf("overtaken"))).containsExactly(false);
    }

    /** For each label that was bought, whether it was refunded. */
    private List<Boolean> refundsOf(String orderId) {
        return neighbours.ledger().purchasesFor(orderId).stream()
                .map(Ledger.Purchase::refunded)
                .toList();
    }

    @AfterEach
    void stop() {
        today.sh("./waybill down");
        neighbours.close();
    }

    @AfterAll
    void removeEverything() {
        archive.close();
        if (release1 != null) {
            release1.release().close();
        }
    }
}
