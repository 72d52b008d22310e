package dev.waybill.dashboard.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.dashboard.bench.Keys.Meaning;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {

    private static final List<BenchLine> FILLING =
            List.of(new BenchLine(1, "M", "Shirt", "4711", 2, 0), new BenchLine(2, "2*4", "Plank", null, 1, 0));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5601234567890      | ITEM     |      | 1  | 5601234567890
            12*5601234567890   | ITEM     |      | 12 | 5601234567890
            M                  | ITEM     |      | 1  | M
            m                  | MISSING  |      | 1  | ''
            4711               | ITEM     |      | 1  | 4711
            2*4                | ITEM     |      | 1  | 2*4
            123456             | ITEM     |      | 1  | 123456
            B2                 | ITEM     |      | 1  | B2
            b 2                | BOX      | 2    | 1  | ''
            +                  | BY_HAND  |      | 1  | ''
            240*+2             | BY_HAND  | 2    | 240| ''
            540                | WEIGHT   | 540  | 1  | ''
            1,25 kg            | WEIGHT   | 1250 | 1  | ''
            12oz               | WEIGHT   | 341  | 1  | ''
            q 1.2 kg           | QUOTE    | 1200 | 1  | ''
            U 2                | USE_RATE | 2    | 1  | ''
            2.5 LB             | WEIGHT   | 1134 | 1  | ''
            PS0123456789012345 | PAPER    |      | 1  | PS0123456789012345
            """)
    void a_line_is_read_while_a_box_is_filled(String typed, Meaning meaning, Integer number, int times, String code) {
        assertThat(Keys.read(typed, FILLING, 900)).isEqualTo(new Keys(meaning, number, times, code));
    }

    @Test
    void between_parcels_no_number_is_a_weight_unless_it_says_so() {
        assertThat(Keys.read("540", List.of(), 0).meaning()).isEqualTo(Meaning.POSITION);
        assertThat(Keys.read("W540", List.of(), 0).meaning()).isEqualTo(Meaning.PAPER);
        assertThat(Keys.read("w 540", List.of(), 0)).isEqualTo(new Keys(Meaning.WEIGHT, 540, 1, ""));
    }

    @Test
    void a_number_that_may_be_a_wrong_items_code_is_a_weight_only_with_its_unit() {
        assertThatThrownBy(() -> Keys.read("4712", FILLING, 900)).hasMessageContainingAll("take it out", "4712 g");
        assertThat(Keys.read("4712 g", FILLING, 900)).isEqualTo(new Keys(Meaning.WEIGHT, 4712, 1, ""));
    }

    @Test
    void a_fraction_without_a_unit_is_not_guessed_at() {
        assertThatThrownBy(() -> Keys.read("1.25", FILLING, 900)).hasMessageContaining("with its unit");
    }

    @Test
    void a_number_far_below_what_the_items_weigh_is_a_weight_only_with_its_unit() {
        assertThatThrownBy(() -> Keys.read("2", FILLING, 900)).hasMessageContainingAll("900 g", "2 g");
        assertThat(Keys.read("2 g", FILLING, 900)).isEqualTo(new Keys(Meaning.WEIGHT, 2, 1, ""));
    }
}
