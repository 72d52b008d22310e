package dev.waybill.system.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servers.Redis;
import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** One demo, started from the archive as a newcomer would, serves all of these. */
class DemoCommandTest {

    private static final String HOME = ".waybill-demo";
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private static UnpackedArchive archive;
    private static String welcome;
    private static Api orders;

    @BeforeAll
    static void start() {
        TestServers.orSkip(RabbitMq::programs);
        TestServers.orSkip(Redis::program);
        archive = new UnpackedArchive();
        archive.sh("mkdir -p " + HOME + "/config; ./waybill new-key till shop >>" + HOME + "/config/waybill.yml 2>key");
        welcome = archive.sh("SANDBOX_PACE_MS=300 ./waybill demo --detach");
        orders = archive.api(HOME, "ORDER");
    }

    @AfterAll
    static void down_ends_every_process() {
        if (archive != null) {
            try (var ending = archive) {
                var processes = ending.processes(HOME);
                ending.sh("./waybill down");
                await().until(() ->
                        processes.stream().allMatch(it -> it.info().command().isEmpty()));
                assertThat(ending.refused("./waybill status"))
                        .contains("stopped")
                        .doesNotContain("running");
            }
        }
    }

    @Test
    void the_printed_line_places_an_order_that_is_delivered() {
        var curl = welcome.lines()
                .filter(line -> line.startsWith("curl"))
                .findFirst()
                .orElseThrow();

        var id = JsonMapper.shared().readTree(archive.sh(curl)).path("id").asString();

        await().atMost(PATIENCE).until(() -> orders.get("/orders/" + id).text("/status"), "delivered"::equals);
    }

    @Test
    void the_trickle_has_a_cancel_a_parcel_that_needs_attention_and_a_sale() {
        var delivery = archive.api(HOME, "DELIVERY");

        await().atMost(PATIENCE).untilAsserted(() -> {
            assertThat(orders.getAll("/orders?status=cancelled")).isNotEmpty();
            assertThat(delivery.getAll("/shipments?needsAttention=true")).isNotEmpty();
            assertThat(orders.get("/sales").number("/items/0/ordered")).isPositive();
        });
    }

    @Test
    void the_trickle_goes_by_van_by_weighed_post_and_abroad_and_comes_back_on_a_return_label() {
        var delivery = archive.api(HOME, "DELIVERY");

        await().atMost(PATIENCE).untilAsserted(() -> {
            assertThat(delivery.getAll("/shipments?status=delivered"))
                    .anyMatch(parcel -> parcel.get("carrier").asString().equals("own-fleet"))
                    .anyMatch(parcel -> parcel.hasNonNull("packedAt") && parcel.hasNonNull("cost"))
                    .anyMatch(parcel -> parcel.get("customs").asBoolean());
            assertThat(orders.getAll("/orders?status=returned"))
                    .anyMatch(order -> order.at("/shipments/1").hasNonNull("trackingCode"));
        });
    }

    @Test
    void the_trickle_comes_through_one_store_and_the_other_can_be_connected_as_the_welcome_says() {
        var connected = orders.getAll("/stores").get(0).get("id").asString();
        await().atMost(PATIENCE)
                .until(() -> !orders.getAll("/orders?store=" + connected).isEmpty());

        var told = Pattern.compile("address (\\S+), the client ID (\\S+) and the secret (\\S+)")
                .matcher(welcome)
                .results()
                .findFirst()
                .orElseThrow();
        var store = Map.of(
                "name",
                "second",
                "kind",
                "shopify",
                "url",
                told.group(1),
                "key",
                told.group(2),
                "secret",
                told.group(3));
        var second = orders.post("/stores", store).expect(201).text("/id");

        assertThat(orders.getAll("/stores/" + second + "/preview"))
                .extracting(order -> order.get("action").asString())
                .containsExactly("take", "take", "leave", "problem", "take");
    }

    @Test
    void the_packer_and_the_driver_log_in_as_the_welcome_says_and_one_who_is_locked_out_gets_a_new_password() {
        var printed = welcome.replaceFirst("(?s).*packer or driver, with the password (\\S+).*", "$1");
        for (var name : List.of("packer", "driver")) {
            var person = orders.post("/log-ins", Map.of("name", name, "password", printed))
                    .expect(200);
            assertThat(List.of(person.text("/role"), person.text("/passwordState")))
                    .containsExactly(name, "chosen");
        }
        orders.post("/users", Map.of("name", "olga", "role", "admin")).expect(201);

        var password = archive.sh("./waybill reset-password Olga 2>advice").strip();

        orders.post("/log-ins", Map.of("name", "olga", "password", password)).expect(200);
        assertThat(archive.refused("./waybill reset-password nobody")).contains("The admins are: olga.");
        assertThat(archive.sh("cat " + HOME + "/logs/*.log")).doesNotContain(password, printed);
    }

    @Test
    void the_env_file_is_complete_and_private() throws IOException {
        var env = archive.env(HOME);

        assertThat(env)
                .containsOnlyKeys(
                        "WAYBILL_DASHBOARD_URL",
                        "WAYBILL_ORDER_URL",
                        "WAYBILL_DELIVERY_URL",
                        "WAYBILL_SANDBOX_URL",
                        "WAYBILL_ADMIN_KEY",
                        "WAYBILL_ADMIN_PASSWORD",
                        "WAYBILL_ORDER_DB_URL",
                        "WAYBILL_DELIVERY_DB_URL",
                        "WAYBILL_AMQP_URL",
                        "WAYBILL_REDIS_URL");
        assertThat(welcome).contains(env.get("WAYBILL_DASHBOARD_URL"), env.get("WAYBILL_ADMIN_PASSWORD"));
        assertThat(Files.getPosixFilePermissions(archive.file(HOME + "/env")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(archive.sh("cat " + HOME + "/logs/*.log"))
                .doesNotContain(env.get("WAYBILL_ADMIN_KEY"), env.get("WAYBILL_ADMIN_PASSWORD"));
    }

    @Test
    void a_second_start_says_so_and_disturbs_nothing() {
        var before = archive.processes(HOME);

        assertThat(archive.sh("./waybill demo")).contains("already running");

        assertThat(archive.processes(HOME)).isEqualTo(before);
    }

    @Test
    void a_part_that_was_killed_comes_back_and_one_that_was_stopped_waits_for_start() {
        archive.sh("./waybill stop traffic");
        long killed = archive.pid(HOME, "redis");
        archive.sh("kill -9 " + killed);

        await().atMost(PATIENCE).until(() -> archive.pid(HOME, "redis") != killed);
        archive.sh("./waybill start redis");
        assertThat(archive.refused("./waybill status"))
                .containsPattern("redis +running .* restarted once")
                .containsPattern("traffic +stopped +until `./waybill start traffic`");

        archive.sh("./waybill start traffic; ./waybill status");
    }

    @Test
    void a_log_that_has_grown_is_rotated() throws IOException {
        archive.sh("head -c 11000000 /dev/zero >>" + HOME + "/logs/redis.log");

        await().atMost(PATIENCE).until(() -> Files.exists(archive.file(HOME + "/logs/redis.log.1")));

        assertThat(Files.size(archive.file(HOME + "/logs/redis.log"))).isLessThan(1_000_000);
    }

    @Test
    void a_second_user_or_key_of_one_name_is_refused_and_the_settings_stay_as_they_are() {
        var file = HOME + "/config/waybill.yml";
        var before = archive.sh("./waybill new-user grace viewer >>%s 2>password; cat %1$s".formatted(file));

        assertThat(archive.refused("./waybill new-user grace admin >>" + file))
                .contains("already has waybill.dashboard.users.grace")
                .doesNotContain("shown only now");
        assertThat(archive.refused("./waybill new-key till admin")).contains("already has waybill.keys.till");

        assertThat(archive.file(file)).hasContent(before);
    }

    @Test
    void the_systemd_unit_is_for_this_home() {
        assertThat(archive.sh("./waybill service"))
                .contains("WAYBILL_HOME=" + archive.file(HOME), archive.file("waybill") + "\" demo\n");
    }

    @Test
    void a_new_key_has_its_role_and_no_more() {
        var till = orders.withKey(archive.sh("sed -n '1s/.*: //p' key").strip());

        till.get("/orders").expect(200);
        till.post("/reconcile").expect(403);
    }

    @Test
    void import_sums_up_a_file_and_names_what_it_rejects() throws IOException {
        Files.writeString(archive.file("my orders.csv"), """
                reference,name,street1,city,region,postcode,country,currency,sku,quantity,unit_price
                csv-1,Ada Example,1 Main St,Portland,ME,04101,US,USD,KETTLE,1,48.00
                csv-2,Bo Example,2 Main St,Portland,ME,04101,US,USD,KETTLE,many,48.00
                """);

        var result = archive.attempt("./waybill import 'my orders.csv'");

        assertThat(result.output()).contains("1 created", "1 rejected", "row 3, quantity");
        assertThat(result.exitCode()).isOne();
        assertThat(orders.getAll("/orders?reference=csv-1")).hasSize(1);
    }
}
