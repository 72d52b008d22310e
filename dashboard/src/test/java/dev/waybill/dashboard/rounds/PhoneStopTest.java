package dev.waybill.dashboard.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.round.Drop;
import dev.waybill.contracts.round.RoundView;
import dev.waybill.contracts.round.StopState;
import dev.waybill.contracts.round.StopView;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneStopTest {
    private static final Address HOME = new Address("Ada", "1 Main St & Co", null, "Köln", null, "50667", "DE");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (202) 555-0123          | tel:2025550123
            +44 (0)20 7946 0123     | tel:+442079460123
            202-555-0123 ext. 12    | tel:2025550123
            mobile 0171 555 0123    | tel:01715550123
            javascript:alert(1)     |
                                    |
            """)
    void only_the_digits_of_a_number_are_dialled(String typed, String dialled) {
        assertThat(doorWith(typed).call()).isEqualTo(dialled);
    }

    @Test
    void the_map_is_told_the_place_and_not_the_name() {
        assertThat(doorWith(null).map()).endsWith("query=1+Main+St+%26+Co%2C+K%C3%B6ln%2C+50667%2C+DE");
    }

    @Test
    void a_parcel_on_two_rounds_is_shown_where_it_is_open() {
        RoundView open = roundWith(StopState.OPEN);
        RoundView missed = roundWith(StopState.ATTEMPTED);

        assertThat(List.of(List.of(open, missed), List.of(missed, open)))
                .allSatisfy(rounds -> assertThat(PhoneStop.allOf(rounds))
                        .extracting(PhoneStop::roundId)
                        .containsExactly(open.id()));
    }

    private static RoundView roundWith(StopState state) {
        var stop = new StopView(new UUID(0, 1), "web-1", "WB1", state, null);
        return new RoundView(UUID.randomUUID(), "dora", Instant.EPOCH, List.of(stop), List.of());
    }

    private static PhoneStop.Door doorWith(String phone) {
        var id = new UUID(0, 1);
        var drop = new Drop(id, id, "web-1", "WB1", false, HOME, phone, null, null, false, 0);
        return PhoneStop.of(id, 1, new StopView(id, "web-1", "WB1", StopState.OPEN, drop))
                .door();
    }
}
