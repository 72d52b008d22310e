package dev.waybill.launcher.supervisor;

import static dev.waybill.launcher.supervisor.HangWatch.MOST_UNANSWERED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Daemon;
import dev.waybill.servers.Home;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HangWatchTest {

    private Instant now = Instant.parse("2027-01-31T12:00:00Z");
    private boolean silent = true;
    private boolean databaseDown;
    private Daemon part;
    private HangWatch watch;

    @BeforeEach
    void a_part_that_is_silent(@TempDir Path folder) {
        part = new Daemon(new Home(folder), "dashboard", 0) {
            @Override
            protected ProcessBuilder prepare() {
                return new ProcessBuilder("sleep", "60");
            }

            @Override
            protected boolean isReady() {
                return true;
            }

            @Override
            public boolean isSilent() {
                return silent;
            }
        };
        part.start();
        watch = new HangWatch(part, () -> databaseDown);
    }

    @AfterEach
    void end_it() {
        part.kill();
    }

    @Test
    void it_is_ended_after_three_minutes_and_no_sooner() {
        look(180, Duration.ofSeconds(1));
        assertThat(part.isRunning()).isTrue();

        look(1, Duration.ofSeconds(1));

        assertThat(part.isRunning()).isFalse();
    }

    @Test
    void one_answer_or_a_new_process_begins_the_count_again() {
        look(MOST_UNANSWERED, HangWatch.PACE);
        silent = false;
        look(1, HangWatch.PACE);
        silent = true;
        look(MOST_UNANSWERED, HangWatch.PACE);
        assertThat(part.isRunning()).isTrue();

        part.kill();
        part.start();
        look(MOST_UNANSWERED, HangWatch.PACE);

        assertThat(part.isRunning()).isTrue();
    }

    @Test
    void neither_an_outage_of_the_database_nor_a_leap_of_the_clock_counts() {
        databaseDown = true;
        look(100, HangWatch.PACE);
        databaseDown = false;
        look(2, Duration.ofDays(1));

        assertThat(part.isRunning()).isTrue();
    }

    private void look(int times, Duration apart) {
        for (int i = 0; i < times; i++) {
            now = now.plus(apart);
            watch.look(now);
        }
    }
}
