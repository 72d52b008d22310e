package dev.waybill.launcher.supervisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class RestartsTest {

    private static final Instant NOON = Instant.parse("2027-01-31T12:00:00Z");

    @Test
    void the_pause_doubles_up_to_half_a_minute_and_stays_there() {
        var pauses = new ArrayList<Long>();
        var restarts = Restarts.NONE;
        var now = NOON;
        for (int death = 0; death < 100; death++) {
            restarts = restarts.ended(now, "");
            pauses.add(Duration.between(now, restarts.next()).toSeconds());
            now = restarts.next();
            restarts = restarts.tried(now);
        }

        assertThat(pauses).startsWith(1L, 2L, 4L, 8L, 16L);
        assertThat(pauses.subList(5, 100)).containsOnly(30L);
        assertThat(restarts.count()).isEqualTo(100);
    }

    @Test
    void a_part_that_stayed_up_starts_again_at_one_second() {
        var later = NOON.plus(Duration.ofMinutes(3));

        var restarts = new Restarts(9, 9, NOON, null, "").ended(later, "");

        assertThat(restarts).isEqualTo(new Restarts(9, 0, NOON, later.plusSeconds(1), ""));
    }

    @Test
    void a_restart_is_due_after_its_pause_or_when_the_clock_was_set_back() {
        var restarts = Restarts.NONE.ended(NOON, "");

        assertThat(restarts.isDue(NOON)).isFalse();
        assertThat(restarts.isDue(NOON.plusSeconds(1))).isTrue();
        assertThat(restarts.isDue(NOON.minus(Duration.ofHours(1)))).isTrue();
        assertThat(restarts.calledOff().isDue(NOON.plusSeconds(1))).isFalse();
    }
}
