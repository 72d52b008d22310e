package dev.waybill.sandbox.carrier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.sandbox.http.Rejection;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LabelPressTest {

    private static final byte[] LABEL = {1};

    private final LabelPress press = new LabelPress(Duration.ZERO);

    @Test
    void a_label_that_would_wait_too_long_is_refused_undrawn_and_can_be_asked_for_again() {
        press.print(() -> {
            assertThatThrownBy(() -> press.print(() -> {
                        throw new AssertionError("It was drawn");
                    }))
                    .isInstanceOf(Rejection.class);
            return LABEL;
        });

        assertThat(press.print(() -> LABEL)).isEqualTo(LABEL);
    }
}
