package dev.waybill.launcher.supervisor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Daemon;
import dev.waybill.servers.Home;
import dev.waybill.servers.Patience;
import dev.waybill.servers.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokerCareTest {

    private static final Disk FULL = new Disk(Path.of("/"), 0, 1L << 40);
    private static final Disk FREE = new Disk(Path.of("/"), 1L << 39, 1L << 40);

    private boolean ready;
    private Path queues;
    private Daemon broker;
    private BrokerCare care;

    @BeforeEach
    void a_broker_with_data(@TempDir Path folder) throws IOException {
        var home = new Home(folder);
        queues =
                Files.writeString(Files.createDirectories(home.data("rabbitmq")).resolve("queues"), "messages");
        broker = new Daemon(home, "rabbitmq", Ports.free()) {
            @Override
            protected ProcessBuilder prepare() {
                return new ProcessBuilder("sleep", "60");
            }

            @Override
            protected boolean isReady() {
                return ready;
            }
        };
        care = new BrokerCare(broker);
    }

    @AfterEach
    void end_it() {
        broker.kill();
    }

    @Test
    void one_that_outlived_a_full_disk_is_ended() {
        broker.launchIf(() -> true);
        care.look(FULL);
        assertThat(broker.isRunning()).isTrue();

        care.look(FREE);

        assertThat(broker.isRunning()).isFalse();
    }

    @Test
    void one_that_keeps_ending_after_a_full_disk_has_its_data_set_aside() throws IOException {
        care.look(FULL);
        startAndEnd(2);
        assertThat(queues).exists();

        startAndEnd(1);

        try (var folders = Files.list(queues.getParent().getParent())) {
            assertThat(folders).singleElement().satisfies(aside -> {
                assertThat(aside.getFileName().toString()).startsWith("rabbitmq.damaged-");
                assertThat(aside.resolve("queues")).hasContent("messages");
            });
        }
    }

    @Test
    void the_data_stays_if_the_disk_was_not_full_or_the_broker_has_worked_since() {
        startAndEnd(4);
        care.look(FULL);
        ready = true;
        startAndEnd(1);
        ready = false;
        startAndEnd(4);

        assertThat(queues).exists();
    }

    private void startAndEnd(int times) {
        for (int time = 0; time < times; time++) {
            broker.launchIf(() -> true);
            Patience.await(Duration.ofSeconds(10), broker::isRunning);
            care.look(FREE);
            broker.kill();
            care.look(FREE);
        }
    }
}
