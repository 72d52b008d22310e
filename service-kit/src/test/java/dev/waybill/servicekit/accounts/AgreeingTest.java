package dev.waybill.servicekit.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.restore.Footing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules by which two copies of the roster come to agree. */
class AgreeingTest {

    private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");
    private static final Account DORA = Account.user("dora", Role.ADMIN, 1);
    private static final Roster ROSTER = new Roster(List.of(DORA), List.of());

    @Test
    void whatever_the_order_in_which_states_arrive_and_however_often_the_last_one_stands() {
        for (int seed = 0; seed < 500; seed++) {
            var random = new Random(seed);
            List<Account> history = new ArrayList<>(List.of(DORA));
            Account last = DORA;
            for (int step = 0; step < 12; step++) {
                // The clock also goes back.
                last = changed(last, random, NOON.plusSeconds(random.nextInt(10)));
                history.addAll(Collections.nCopies(1 + random.nextInt(2), last));
            }
            Collections.shuffle(history, random);

            assertThat(history.stream().reduce(Account::merge))
                    .as("seed %d", seed)
                    .contains(last);
        }
    }

    @Test
    void a_later_change_on_a_restored_copy_undoes_neither_a_removal_nor_a_demotion() {
        Account onTheRestoredCopy = DORA.withNewSecret(NOON.plusSeconds(60));

        Account removed = onTheRestoredCopy.merge(DORA.asRemoved());

        assertThat(removed.removed()).isTrue();
        assertThat(new Roster(List.of(removed), List.of()).hasEnded("Dora", onTheRestoredCopy.version()))
                .isTrue();
        assertThat(onTheRestoredCopy.merge(DORA.withRole(Role.VIEWER, NOON)).role())
                .isEqualTo(Role.VIEWER);
    }

    @Test
    void a_copy_that_lags_does_not_end_a_newer_log_in() {
        assertThat(ROSTER.hasEnded("dora", 2)).isFalse();
        assertThat(ROSTER.hasEnded("newcomer", 2)).isFalse();
        assertThat(new Roster(List.of(DORA.asRemoved()), List.of()).hasEnded("dora", 2))
                .isFalse();
    }

    @Test
    void a_question_is_repeated_ever_more_slowly_and_each_minute_at_least() {
        assertThat(IntStream.of(1, 2, 3, 6, 1000).map(unanswered -> secondsUntilDue(null, unanswered)))
                .containsExactly(2, 4, 8, 60, 60);
        assertThat(secondsUntilDue(ROSTER.digest(), 0)).isEqualTo(60);
        assertThat(secondsUntilDue("another", 0)).isEqualTo(2);
    }

    @Test
    void an_empty_roster_is_compared_only_after_a_restore_which_only_a_later_question_settles() {
        var empty = new Roster(List.of(), List.of());
        var before = new Comparison(UUID.randomUUID(), empty.digest(), NOON.minusSeconds(1), NOON.minusSeconds(1), 0);
        var restored = new Footing(NOON, null, NOON, false, NOON);

        assertThat(before.isDue(empty, new Footing(NOON, null, NOON, false, null)))
                .isFalse();
        assertThat(before.isDue(empty, restored)).isTrue();
        assertThat(before.inDoubt(restored)).isTrue();
        assertThat(new Comparison(UUID.randomUUID(), null, NOON, NOON, 0).inDoubt(restored))
                .isFalse();
    }

    private static int secondsUntilDue(String theirs, int unanswered) {
        var comparison = new Comparison(UUID.randomUUID(), theirs, null, NOON, unanswered);
        return IntStream.range(0, 100)
                .filter(seconds -> comparison.isDue(
                        ROSTER, new Footing(NOON.plusSeconds(seconds), null, Instant.EPOCH, false, null)))
                .findFirst()
                .orElseThrow();
    }

    private static Account changed(Account account, Random random, Instant now) {
        if (account.removed()) {
            return Account.user("Dora", Role.PACKER, Versions.next(account.version(), now));
        }
        return switch (random.nextInt(3)) {
            case 0 -> account.withRole(random.nextBoolean() ? Role.DRIVER : Role.VIEWER, now);
            case 1 -> account.withNewSecret(now);
            default -> account.asRemoved();
        };
    }
}
