package dev.waybill.messaging;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.StandardEnvironment;

class LingerTest {
    private final MessagingProperties defaults =
            Binder.get(new StandardEnvironment()).bindOrCreate("waybill.messaging", MessagingProperties.class);

    @ParameterizedTest
    @CsvSource({"1, 0", "20, 4", "100, 20", "200, 0", "250, 0"})
    void only_a_busy_stream_without_a_backlog_pauses(int messages, long millis) {
        assertThat(new Linger(defaults).after(messages, 0)).hasMillis(millis);
    }

    @Test
    void a_steady_trickle_is_gathered_into_batches_until_it_ends() {
        var linger = new Linger(defaults);
        long now = 0;
        for (int message = 0; message < 2000; message++) {
            now += MILLISECONDS.toNanos(1);
            linger.after(1, now);
        }

        assertThat(linger.after(1, now)).hasMillis(80);
        assertThat(linger.after(1, now + SECONDS.toNanos(6))).isZero();
    }
}
