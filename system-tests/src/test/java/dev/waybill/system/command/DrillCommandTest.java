package dev.waybill.system.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Redis;
import dev.waybill.servers.rabbitmq.RabbitMq;
import dev.waybill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "waybill.long", matches = "true")
class DrillCommandTest {

    @Test
    void one_fault_of_every_kind_passes(@TempDir Path folder) throws IOException {
        TestServers.orSkip(RabbitMq::programs);
        TestServers.orSkip(Redis::program);
        Path output = folder.resolve("output");

        Process drill = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dwaybill.root=" + UnpackedArchive.CHECKOUT,
                        "-jar",
                        UnpackedArchive.CHECKOUT
                                .resolve("tools/drill/target/drill-app.jar")
                                .toString(),
                        "--seed=14119",
                        "--faults=31")
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(drill.onExit()).succeedsWithin(Duration.ofMinutes(30));
        } finally {
            drill.destroy();
        }

        assertThat(output).content().contains("kill -9", "Passed");
        assertThat(drill.exitValue()).isZero();
    }
}
