package dev.waybill.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.StandardEnvironment;

class LingerTest {
    private final MessagingProperties defaults =
            Binder.get(new StandardEnvironment()).bindOrCreate("waybill.messaging", MessagingProperties.class);

    @ParameterizedTest
    @CsvSource({"1, 0", "11, 10", "100, 40", "200, 0", "250, 0"})
    void only_a_busy_stream_without_a_backlog_pauses(int messages, long millis) {
        assertThat(defaults.pauseAfter(messages)).hasMillis(millis);
    }
}
