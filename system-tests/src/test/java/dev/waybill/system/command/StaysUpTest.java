package dev.waybill.system.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waybill.servers.Redis;
import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.TestServers;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A detached demo that nobody attends to. Where this user may mount one, its home is a small disk of its own. */
class StaysUpTest {

    private static final String HOME = ".waybill-demo";
    private static final int DISK_MB = 1024;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static UnpackedArchive archive;
    private static boolean onOwnDisk;

    @BeforeAll
    static void start() {
        TestServers.orSkip(RabbitMq::programs);
        TestServers.orSkip(Redis::program);
        archive = new UnpackedArchive();
        onOwnDisk = archive.mountDisk(HOME, DISK_MB);
        archive.sh("SANDBOX_PACE_MS=300 ./waybill demo --detach");
        // As a build does. A restart must not need the jars.
        archive.sh("for jar in lib/*.jar; do [ $jar = lib/launcher-app.jar ] || : >$jar; done");
    }

    @AfterAll
    static void stop() {
        if (archive != null) {
            try (var ending = archive) {
                System.out.println(ending.attempt("cat " + HOME + "/logs/supervisor.log; ./waybill status")
                        .output());
            }
        }
    }

    @Test
    void each_part_that_is_killed_under_traffic_comes_back_and_nothing_is_lost() {
        try (var shop = new SteadyShop(archive.api(HOME, "ORDER"))) {
            for (var part : List.of(
                    "postgres", "rabbitmq", "redis", "order-service", "delivery-service", "dashboard", "sandbox")) {
                shop.awaitAnotherOrder(PATIENCE);
                long killed = archive.pid(HOME, part);

                archive.sh("kill -9 " + killed);

                eventually().until(() -> archive.pid(HOME, part) != killed);
                assertThat(awaitReady()).containsPattern(part + " +running .* restarted");
            }
            shop.awaitAnotherOrder(PATIENCE);
            shop.awaitAllDelivered(archive.api(HOME, "DELIVERY"), PATIENCE);
        }
    }

    @Test
    void a_disk_that_fills_is_warned_of_and_all_goes_on_when_it_is_freed() {
        assumeTrue(onOwnDisk, "Filling a disk needs the right to mount a tmpfs.");
        var service = new Api(
                archive.env(HOME).get("WAYBILL_ORDER_URL"), archive.env(HOME).get("WAYBILL_ADMIN_KEY"));
        long supervisor = archive.pid(HOME, "supervisor");
        try (var shop = new SteadyShop(archive.api(HOME, "ORDER"))) {
            shop.awaitAnotherOrder(PATIENCE);
            try {
                fill(archive.file(HOME).toFile().getUsableSpace() / 1024 / 1024 - 150);
                assertThat(archive.sh("./waybill status")).contains("The disk is low on space");
                eventually().until(() -> supervisorLog().contains("The disk is low on space"));
                assertThat(service.get("/actuator/prometheus").body())
                        .containsPattern("disk_free_bytes\\{.*} 1\\.\\d+E8")
                        .containsPattern("waybill_database_writable\\S* 1");

                fill(DISK_MB);
                eventually()
                        .until(() -> service.get("/actuator/health/readiness").status() == 503);
                archive.sh("kill -9 " + archive.pid(HOME, "dashboard"));
                // The servers flush each write, so one of them soon dies of it.
                eventually()
                        .untilAsserted(() -> assertThat(archive.refused("./waybill status"))
                                .contains("The disk is full")
                                .containsPattern("dashboard +stopped")
                                .containsPattern("(postgres|rabbitmq|redis) +stopped"));
            } finally {
                archive.sh("rm -f " + HOME + "/filler");
            }

            assertThat(awaitReady()).doesNotContain("The disk is");
            assertThat(archive.pid(HOME, "supervisor")).isEqualTo(supervisor);
            shop.awaitAnotherOrder(PATIENCE);
            shop.awaitAllDelivered(archive.api(HOME, "DELIVERY"), PATIENCE);
        }
    }

    @Test
    void status_tells_of_a_supervisor_that_has_died_and_a_second_start_brings_it_back() {
        long postgres = archive.pid(HOME, "postgres");
        archive.sh("kill -9 " + archive.pid(HOME, "supervisor"));
        assertThat(archive.refused("./waybill status")).containsPattern("supervisor +stopped +nothing restarts");

        archive.sh("SANDBOX_PACE_MS=300 ./waybill demo --detach");

        assertThat(archive.sh("./waybill status")).containsPattern("supervisor +running");
        assertThat(archive.pid(HOME, "postgres")).isEqualTo(postgres);
    }

    /** With at most so much. It stops early at the end of the disk. */
    private static void fill(long megabytes) {
        archive.attempt("head -c %dM /dev/zero >>%s/filler".formatted(megabytes, HOME));
    }

    private static String awaitReady() {
        return eventually()
                .until(() -> archive.attempt("./waybill status"), status -> status.exitCode() == 0)
                .output();
    }

    private static String supervisorLog() {
        return UnpackedArchive.read(archive.file(HOME + "/logs/supervisor.log"));
    }

    private static ConditionFactory eventually() {
        return await().atMost(PATIENCE).pollInterval(Duration.ofSeconds(1));
    }
}
