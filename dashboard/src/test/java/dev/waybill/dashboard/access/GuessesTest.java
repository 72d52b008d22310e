package dev.waybill.dashboard.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class GuessesTest {

    private static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");

    private final Guesses guesses = new Guesses();

    @Test
    void after_five_tries_each_waits_twice_as_long_up_to_a_minute() {
        useFreeTries("admin", "10.0.0.1");

        Instant last = NOON;
        for (int seconds : new int[] {2, 4, 8, 16, 32, 60, 60}) {
            last = last.plusSeconds(seconds);
            assertThat(guesses.allow("admin", "10.0.0.1", last.minusMillis(1))).isFalse();
            assertThat(guesses.allow("admin", "10.0.0.1", last)).isTrue();
        }
    }

    @Test
    void another_spelling_of_the_name_gains_nothing() {
        useFreeTries("admin", "10.0.0.1");

        assertThat(guesses.allow("ADMIN", "10.0.0.1", NOON)).isFalse();
    }

    @Test
    void a_stranger_does_not_keep_the_owner_out() {
        useFreeTries("admin", "10.0.0.1");

        assertThat(guesses.allow("admin", "10.0.0.2", NOON)).isTrue();
    }

    @Test
    void guesses_from_many_addresses_are_slowed_too() {
        for (int host = 1; host <= 20; host++) {
            useFreeTries("admin", "10.0.0." + host);
        }

        assertThat(guesses.allow("admin", "10.0.1.1", NOON)).isFalse();
    }

    @Test
    void the_right_password_clears_the_count() {
        useFreeTries("admin", "10.0.0.1");

        guesses.forgive("admin", "10.0.0.1");

        assertThat(guesses.allow("admin", "10.0.0.1", NOON)).isTrue();
    }

    private void useFreeTries(String name, String address) {
        for (int i = 0; i < 5; i++) {
            assertThat(guesses.allow(name, address, NOON)).isTrue();
        }
    }
}
