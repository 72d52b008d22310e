package dev.waybill.system.command;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servers.Command;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.Redis;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.postgres.Databases;
import dev.waybill.servers.postgres.Postgres;
import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs Waybill's containers as plain processes, with the commands, variables and health checks of the compose file.
 * Only the volumes' paths and the network's addresses are replaced. The servers' images are not tried.
 */
class ComposeFileTest {

    private static final JsonNode SERVICES = servicesOf("docker-compose.yml");

    private static final Map<String, Integer> PORTS = Map.of(
            "postgres", 5432,
            "rabbitmq", 5672,
            "redis", 6379,
            "dashboard", 8080,
            "order-service", 8081,
            "delivery-service", 8082,
            "sandbox", 8090);

    private final Map<String, Integer> localPorts =
            PORTS.keySet().stream().collect(toMap(name -> name, name -> Ports.free()));

    @Test
    void ports_are_published_on_loopback_only_and_whatever_listens_has_a_health_check() {
        SERVICES.forEach(service -> service.path("ports")
                .forEach(port -> assertThat(port.asString()).startsWith("127.0.0.1:")));
        assertThat(PORTS.keySet()).allMatch(name -> SERVICES.path(name).has("healthcheck"));
    }

    @Test
    void whatever_restarts_has_a_bounded_log_and_only_the_demo_has_the_sandbox_and_the_trickle() {
        assertThat(SERVICES.valueStream().filter(service -> service.has("restart")))
                .allMatch(service -> service.at("/logging/options").has("max-size"));
        assertThat(SERVICES.propertyNames().stream()
                        .filter(name -> SERVICES.path(name).has("extends")))
                .containsOnly("sandbox", "traffic");

        var base = SERVICES.at("/sandbox/extends");
        var modes = servicesOf(base.path("file").asString());
        assertThat(base.path("service").asString()).isEqualTo("${WAYBILL_MODE:-demo}");
        assertThat(modes.propertyNames()).containsOnly("demo", "up");
        assertThat(modes.path("demo").has("profiles")).isFalse();
        assertThat(modes.at("/up/profiles")).isNotEmpty();
    }

    @Test
    void the_services_start_on_its_settings_and_the_trickle_is_delivered() throws IOException {
        try (var archive = new UnpackedArchive();
                var scratch = new ScratchHome()) {
            var settings = PrivateFiles.createFolder(scratch.home().root().resolve("settings"));
            assertThat(Command.succeeds(container("setup", archive, settings))).isTrue();
            moveToLoopback(settings);

            var home = scratch.home();
            TestServers.orSkip(RabbitMq::programs);
            TestServers.orSkip(Redis::program);
            var postgres = server("postgres", settings.resolve("postgres-password"), "");
            scratch.own(new Postgres(home, postgres)).start();
            Stream.of("orders", "delivery").forEach(new Databases(postgres)::createIfAbsent);
            scratch.own(new RabbitMq(home, server("rabbitmq", settings.resolve("rabbitmq.conf"), "default_pass = ")))
                    .start();
            scratch.own(new Redis(home, server("redis", settings.resolve("redis.conf"), "requirepass ")))
                    .start();
            for (var name : List.of("sandbox", "order-service", "delivery-service", "dashboard", "traffic")) {
                scratch.own(process(name, home, container(name, archive, settings)))
                        .start();
            }

            var orders = new Api(
                    "http://127.0.0.1:" + localPorts.get("order-service") + "/api/v1",
                    after("WAYBILL_ADMIN_KEY=", settings.resolve("env")));
            await().atMost(Duration.ofSeconds(90)).untilAsserted(() -> {
                assertThat(orders.getAll("/orders?status=delivered")).isNotEmpty();
                assertThat(orders.get("/sales").number("/items/0/ordered")).isPositive();
            });
        }
    }

    private static JsonNode servicesOf(String file) {
        return JsonMapper.shared()
                .valueToTree(new Yaml().<Object>load(UnpackedArchive.read(UnpackedArchive.CHECKOUT.resolve(file))))
                .path("services");
    }

    private ProcessBuilder container(String name, UnpackedArchive archive, Path settings) {
        UnaryOperator<String> local = text -> text.replace("/settings", settings.toString())
                .replaceFirst("^/data$", settings.resolveSibling("sandbox").toString())
                .replace("${WAYBILL_MODE:-demo}", "demo");
        var service = SERVICES.path(name);
        var command = new ProcessBuilder(words(service.path("command"), local))
                .directory(archive.file(".").toFile());
        var environment = command.environment();
        service.path("environment")
                .forEachEntry((variable, value) -> environment.put(variable, local.apply(value.asString())));
        environment.merge("JDK_JAVA_OPTIONS", " -XX:TieredStopAtLevel=1", String::concat);
        environment.put("SANDBOX_PORT", String.valueOf(localPorts.get("sandbox")));
        environment.put("SANDBOX_PACE_MS", "200");
        return command;
    }

    private Daemon process(String name, Home home, ProcessBuilder container) {
        var check = words(
                SERVICES.path(name).at("/healthcheck/test"),
                word -> word.replace(":" + PORTS.get(name), ":" + localPorts.get(name)));
        return new Daemon(home, name, localPorts.getOrDefault(name, 0)) {
            @Override
            protected ProcessBuilder prepare() {
                return container;
            }

            @Override
            protected boolean isReady() {
                return check.isEmpty() || Command.succeeds(new ProcessBuilder(check.subList(1, check.size())));
            }
        };
    }

    /** A name or port that is not the compose network's stays as it is, and so leads nowhere. */
    private void moveToLoopback(Path settings) throws IOException {
        try (var files = Files.newDirectoryStream(settings, "*.{properties,env}")) {
            for (var file : files) {
                var text = Files.readString(file).replace("\\:", ":").replace("0.0.0.0", Endpoint.LOOPBACK);
                for (var name : PORTS.keySet()) {
                    text = text.replace("//" + name + ":" + PORTS.get(name), "//127.0.0.1:" + localPorts.get(name))
                            .replace(".host=" + name + "\n", ".host=127.0.0.1\n")
                            .replace(".port=" + PORTS.get(name) + "\n", ".port=" + localPorts.get(name) + "\n");
                }
                Files.writeString(file, text);
            }
        }
    }

    private Endpoint server(String name, Path file, String beforePassword) {
        return new Endpoint(Endpoint.LOOPBACK, localPorts.get(name), after(beforePassword, file));
    }

    private static String after(String start, Path file) {
        return UnpackedArchive.read(file)
                .lines()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow()
                .substring(start.length());
    }

    private static List<String> words(JsonNode array, UnaryOperator<String> change) {
        return array.valueStream().map(JsonNode::asString).map(change).collect(Collectors.toCollection(ArrayList::new));
    }
}
