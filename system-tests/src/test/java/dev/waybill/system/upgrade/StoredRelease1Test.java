package dev.waybill.system.upgrade;

import static dev.waybill.system.command.UnpackedArchive.CHECKOUT;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.Endpoint;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** Opens the databases of the {@link InventedShop}, as release 1 left them, with today's services. */
class StoredRelease1Test {

    static final Path STORED = CHECKOUT.resolve("system-tests/src/test/releases/1");
    static final List<String> DATABASES = List.of("orders", "delivery", "queue");

    /** What would have run out since the recording, and has no setting. */
    private static final String AS_IF_IT_WERE_TODAY = """
            update public.idempotency_keys set created_at = now();
            update public.imports set created_at = now(), finished_at = case when phase = 'ended' then now() end;
            update public.orders set ask_at = now() + interval '1 hour' where ask_at is not null;
            """;

    @Test
    void it_is_found_whole_and_its_open_work_finishes(@TempDir Path ledger) throws IOException, SQLException {
        for (String journal : List.of("shipments.jsonl", "texts.jsonl")) {
            Files.copy(STORED.resolve("sandbox").resolve(journal), ledger.resolve(journal));
        }
        try (var neighbours = new Neighbours(ledger);
                var today = recipe(neighbours).build()) {
            TestServers.orSkip(() -> start(today, Part.POSTGRES));
            for (String database : DATABASES) {
                run(today, database, Files.readString(STORED.resolve(database + ".sql")));
            }
            run(today, "orders", AS_IF_IT_WERE_TODAY);
            today.heal();

            var shop = new UpgradedShop(
                    new Shop(api(today, Part.ORDER_SERVICE), api(today, Part.DELIVERY_SERVICE)),
                    neighbours,
                    JsonMapper.shared().readValue(STORED.resolve("answers.json"), Answers.class));
            shop.isWhole();
            shop.givesItsOpenParcelsAPage();
            shop.countsOpenOrdersAgainstStock();
            shop.finishesItsOpenWork();
            shop.changesAPlanAndAccountsForItsStock();
            shop.erasesACustomerOfRelease1();
        }
    }

    private static Installation.Builder recipe(Neighbours neighbours) {
        var recipe = Installation.builder().transport(Transport.QUEUE_TABLE);
        neighbours
                .settings("easypost")
                .forEach((name, value) ->
                        recipe.set(Part.ORDER_SERVICE, name, value).set(Part.DELIVERY_SERVICE, name, value));
        return recipe;
    }

    private static Installation start(Installation installation, Part part) {
        installation.part(part).start();
        return installation;
    }

    private static void run(Installation installation, String database, String script) throws SQLException {
        Endpoint postgres = installation.endpoint(Part.POSTGRES);
        try (var connection =
                        DriverManager.getConnection(postgres.jdbcUrl(database), Endpoint.USER, postgres.password());
                var statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(script);
        }
    }

    private static Api api(Installation installation, Part service) {
        return new Api(installation.url(service) + "/api/v1", installation.key("admin"));
    }
}
