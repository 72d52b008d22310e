package dev.waybill.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DaemonTest {

    @TempDir
    Path folder;

    @Test
    void a_later_run_finds_the_process_and_stops_it_even_when_it_is_frozen() {
        var first = script("exec sleep 60", Ports.free());
        first.start();
        var process = first.process().orElseThrow();
        first.freeze();

        var later = script("exec sleep 60", first.port());
        later.start();
        assertThat(later.process()).contains(process);
        later.stop();

        assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(5));
        assertThat(home().run("script.pid")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "junk", "0", "-1", "%d"})
    void a_stale_or_damaged_pid_file_gets_no_process_signalled(String content) throws IOException {
        var bystander = new ProcessBuilder("sleep", "60").start();
        try {
            PrivateFiles.write(home().run("script.pid"), content.replace("%d", String.valueOf(bystander.pid())));
            PrivateFiles.write(home().run("script.started"), "2001-01-01T00:00:00Z");

            assertThat(script("exit", 0).process()).isEmpty();
            script("exit", 0).stop();

            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void a_process_that_dies_at_start_is_reported_with_its_last_words_and_not_older_ones() {
        assertThatThrownBy(script("echo disk full; exit 1", 0)::start).hasMessageContaining("disk full");

        assertThatThrownBy(script("echo no such table; exit 1", 0)::start)
                .hasMessageContainingAll("script ended while starting", "no such table", "script.log")
                .hasMessageNotContaining("disk full");
    }

    @Test
    void a_port_that_is_taken_is_named() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(script("exec sleep 60", taken.getLocalPort())::start)
                    .hasMessageContaining("another program listens on its port " + taken.getLocalPort());
        }
    }

    @Test
    void a_stop_at_the_instant_of_the_launch_leaves_no_process() {
        var daemon = script("exec env env env sleep 60", Ports.free());
        for (int i = 0; i < 20; i++) {
            daemon.launchIf(() -> true);
            var process = daemon.process().orElseThrow();
            daemon.stop();

            assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(5));
        }
    }

    @Test
    void a_start_that_comes_after_the_last_stop_launches_nothing() {
        var daemon = script("exec sleep 60", Ports.free());
        daemon.retire();

        assertThatThrownBy(daemon::start).hasMessageContaining("stopped while starting");
        assertThat(daemon.isRunning()).isFalse();
    }

    @Test
    void a_process_whose_id_cannot_be_written_is_not_left_running() throws IOException {
        Files.createDirectories(home().run("script.pid"));
        var before = ProcessHandle.current().children().toList();

        assertThatThrownBy(script("exec sleep 60", Ports.free())::start).hasMessageContaining("Cannot write");

        assertThat(ProcessHandle.current().children().filter(it -> !before.contains(it)))
                .allSatisfy(it -> assertThat(it.onExit()).succeedsWithin(Duration.ofSeconds(5)));
    }

    private Home home() {
        return new Home(folder);
    }

    private Daemon script(String text, int port) {
        return new Daemon(home(), "script", port) {
            @Override
            protected ProcessBuilder prepare() {
                return Command.of("sh", "-c", text);
            }

            @Override
            protected boolean isReady() {
                return process().flatMap(it -> it.info().command()).orElse("").endsWith("sleep");
            }
        };
    }
}
