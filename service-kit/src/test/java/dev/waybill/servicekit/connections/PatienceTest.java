package dev.waybill.servicekit.connections;

import static dev.waybill.servicekit.connections.Wait.Kind.IDLE;
import static dev.waybill.servicekit.connections.Wait.Kind.READING;
import static dev.waybill.servicekit.connections.Wait.Kind.SENDING;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PatienceTest {

    private final List<Wait<String>> waits = new ArrayList<>();

    @Test
    void a_lone_caller_may_take_long_but_must_keep_a_pace() {
        add(1, "import", SENDING, 3_600_000, 100 << 20);
        add(1, "export", READING, 600_000, 10 << 20);
        add(1, "hesitant", SENDING, 29_000, 0);
        add(1, "trickle", SENDING, 31_000, 31);
        add(1, "sip", READING, 600_000, 1 << 20);

        assertThat(dropped(0)).containsExactly("trickle0", "sip0");
    }

    @Test
    void a_crowd_of_senders_is_thinned_from_its_slow_end() {
        add(1, "import", SENDING, 60_000, 50 << 20);
        add(200, "stalled", SENDING, 1000, 1);
        add(50, "prompt", SENDING, 100, 0);

        assertThat(dropped(0)).hasSize(201 - 128).allMatch(name -> name.startsWith("stalled"));
    }

    @Test
    void a_crowd_that_would_take_every_thread_is_thinned_sooner() {
        add(400, "stalled", SENDING, 200, 0);

        assertThat(dropped(0)).hasSize(400 - 320);
    }

    @Test
    void any_number_of_callers_may_be_caught_between_two_packets() {
        add(400, "prompt", SENDING, 0, 0);
        add(400, "prompt reader", READING, 100, 0);

        assertThat(dropped(0)).isEmpty();
    }

    @Test
    void only_a_few_may_hold_a_large_reply() {
        add(6, "steady", READING, 5000, 9 << 20);
        add(2, "stalled", READING, 2000, 1 << 20);

        assertThat(dropped(0)).containsExactly("stalled0", "stalled1");
    }

    @Test
    void idle_connections_give_way_only_when_room_is_needed_and_the_oldest_first() {
        add(2, "recent", IDLE, 10, 0);
        add(2, "old", IDLE, 60_000, 0);

        assertThat(dropped(-5)).isEmpty();
        assertThat(dropped(2)).containsExactly("old0", "old1");
    }

    private void add(int count, String name, Wait.Kind kind, long waitedMillis, long bytes) {
        for (int i = 0; i < count; i++) {
            waits.add(new Wait<>(name + i, kind, Duration.ofMillis(waitedMillis), bytes));
        }
    }

    private List<String> dropped(int surplus) {
        return Patience.exhaustedBy(waits, surplus).stream()
                .map(Wait::connection)
                .toList();
    }
}
