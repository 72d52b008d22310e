package dev.waybill.system.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class UpCommandTest {

    private static final String HOME = ".waybill";
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    @AutoClose
    private final UnpackedArchive archive = new UnpackedArchive();

    @Test
    void the_printed_lines_deliver_a_first_order_and_a_signal_stops_everything() {
        archive.sh("mkdir -p .waybill/config; echo -Xmx128m >.waybill/config/dashboard.options");
        var output = archive.file("up.txt");
        var up = archive.begin("exec ./waybill up --embedded", output);
        await().atMost(PATIENCE)
                .until(() -> !up.isAlive() || UnpackedArchive.read(output).contains("Ctrl-C"));
        var welcome = UnpackedArchive.read(output);
        assertThat(welcome)
                .contains("runs embedded", "Ctrl-C")
                .doesNotContain(archive.env(HOME).get("WAYBILL_ADMIN_KEY"));
        assertThat(archive.env(HOME))
                .doesNotContainKeys("WAYBILL_AMQP_URL", "WAYBILL_REDIS_URL", "WAYBILL_SANDBOX_URL");

        archive.sh(linesToPaste(welcome));

        awaitStatus("first-order", "delivered");
        archive.sh("kill -9 " + archive.pid(HOME, "supervisor"));
        await().atMost(PATIENCE)
                .until(() -> UnpackedArchive.read(output).contains("supervisor had ended, and is back"));
        archive.sh("./waybill status");
        up.destroy();
        assertThat(up.onExit()).succeedsWithin(PATIENCE);
        assertThat(archive.refused("./waybill status")).contains("stopped").doesNotContain("running");
    }

    @Test
    void a_part_that_dies_at_start_is_named_with_the_cause_and_nothing_is_left_running() {
        archive.sh("mkdir -p .waybill/config; echo 'waybill: [' >.waybill/config/waybill.yml");

        var result = archive.attempt("./waybill up --embedded --detach");

        assertThat(result.exitCode()).isOne();
        assertThat(result.output()).contains("ended while starting", "line 2, column 1", "config/waybill.yml");
        assertThat(archive.refused("./waybill status")).doesNotContain("running");
    }

    @Test
    void a_signal_while_starting_leaves_nothing_running() {
        var up = archive.begin("exec ./waybill demo --embedded", archive.file("up.txt"));
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> Files.exists(archive.file(".waybill-demo/run/sandbox.lock")));

        up.destroy();

        assertThat(up.onExit()).succeedsWithin(PATIENCE);
        assertThat(archive.refused("./waybill status")).doesNotContain("running", "not ready");
    }

    @Test
    void a_missing_java_is_named() {
        var result = archive.attempt("JAVA_HOME=\"$PWD/none\" ./waybill up");

        assertThat(result.exitCode()).isOne();
        assertThat(result.output()).contains("Java 17 or later is needed");
    }

    @Test
    @EnabledIfSystemProperty(named = "waybill.long", matches = "true")
    void an_order_that_waits_in_the_old_transport_is_shipped_once_after_a_switch() throws IOException {
        TestServers.orSkip(RabbitMq::programs);
        var lines = linesToPaste(archive.sh("./waybill up --embedded --detach"))
                .lines()
                .toList();
        archive.sh("./waybill stop delivery-service");
        archive.sh(lines.get(0) + "\n" + lines.get(1));
        await().atMost(PATIENCE)
                .until(() -> archive.api(HOME, "ORDER").get("/stats/messaging").number("/outbox/depth") == 0);
        archive.sh("./waybill down");
        var url = archive.env(HOME).get("WAYBILL_ORDER_URL");
        try (var other = new ServerSocket(URI.create(url).getPort(), 1, InetAddress.getLoopbackAddress())) {
            assertThat(archive.refused("./waybill up --switch-transport --detach"))
                    .contains("Another program listens on port " + other.getLocalPort());
        }

        archive.sh(linesToPaste(archive.sh("./waybill up --switch-transport --detach")));

        awaitStatus("first-order", "delivered");
        assertThat(archive.env(HOME)).containsKey("WAYBILL_AMQP_URL").containsEntry("WAYBILL_ORDER_URL", url);
        assertThat(archive.api(HOME, "DELIVERY").getAll("/shipments")).hasSize(1);
    }

    private static String linesToPaste(String welcome) {
        return welcome.lines().filter(line -> line.contains("curl ")).collect(joining("\n"));
    }

    private void awaitStatus(String reference, String status) {
        var orders = archive.api(HOME, "ORDER");
        await().atMost(PATIENCE)
                .until(() -> orders.get("/orders?reference=" + reference).text("/items/0/status"), status::equals);
    }
}
