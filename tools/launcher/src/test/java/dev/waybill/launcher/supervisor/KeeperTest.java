package dev.waybill.launcher.supervisor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.servers.Daemon;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeeperTest {

    private static final Instant NOON = Instant.parse("2027-01-31T12:00:00Z");

    private Optional<String> obstacle = Optional.empty();
    private Daemon part;
    private Notes notes;
    private Keeper keeper;

    @BeforeEach
    void a_part_that_is_down(@TempDir Path folder) {
        var home = new Home(folder);
        part = new Daemon(home, "redis", Ports.free()) {
            @Override
            protected ProcessBuilder prepare() {
                return new ProcessBuilder("sleep", "60");
            }

            @Override
            protected boolean isReady() {
                return true;
            }
        };
        notes = new Notes(home, Part.REDIS);
        keeper = new Keeper(part, notes, () -> obstacle);
        keeper.look(NOON);
    }

    @AfterEach
    void end_it() {
        part.kill();
    }

    @Test
    void it_is_restarted_once_after_its_pause_and_that_is_noted() {
        keeper.look(NOON.plusMillis(999));
        assertThat(part.isRunning()).isFalse();

        keeper.look(NOON.plusSeconds(1));
        keeper.look(NOON.plusSeconds(60));

        assertThat(part.isRunning()).isTrue();
        assertThat(notes.restarts()).isEqualTo(new Restarts(1, 1, NOON.plusSeconds(1), null, "its process ended"));
    }

    @Test
    void a_part_that_a_person_stopped_stays_stopped() {
        notes.leaveStopped();

        keeper.look(NOON.plusSeconds(60));

        assertThat(part.isRunning()).isFalse();
        assertThat(notes.restarts().next()).isNull();
    }

    @Test
    void it_waits_out_an_obstacle_and_says_which() {
        obstacle = Optional.of("the disk is full");
        keeper.look(NOON.plusSeconds(60));
        assertThat(part.isRunning()).isFalse();
        assertThat(notes.restarts().cause()).isEqualTo("the disk is full");

        obstacle = Optional.empty();
        keeper.look(NOON.plusSeconds(61));

        assertThat(part.isRunning()).isTrue();
    }

    @Test
    void a_start_that_fails_is_explained_and_tried_again_later() throws IOException {
        try (var taken = new ServerSocket(part.port(), 1, InetAddress.getLoopbackAddress())) {
            keeper.look(NOON.plusSeconds(1));

            assertThat(notes.restarts().cause())
                    .contains("another program listens on its port " + taken.getLocalPort());
            assertThat(notes.restarts().next()).isEqualTo(NOON.plusSeconds(3));
        }
        keeper.look(NOON.plusSeconds(3));

        assertThat(part.isRunning()).isTrue();
    }
}
