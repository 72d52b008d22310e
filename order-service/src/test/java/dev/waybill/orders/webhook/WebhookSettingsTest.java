package dev.waybill.orders.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class WebhookSettingsTest {

    /** Only asks the filter. Nothing is connected to. */
    @ParameterizedTest
    @CsvSource({
        "127.0.0.1, 127.0.0.0/8",
        "10.1.2.3, 10.0.0.0/8",
        "172.16.0.9, 172.16.0.9",
        "192.168.1.1, 192.168.0.0/16",
        "169.254.7.7, 169.254.0.0/16",
        "::1, ::1",
        "::ffff:10.1.2.3, 10.0.0.0/8",
        "fd00::7, fd00::/8",
        "fe80::7, fe80::/10"
    })
    void an_address_that_is_not_public_needs_the_setting(String literal, String network) throws UnknownHostException {
        InetAddress address = InetAddress.getAllByName(literal)[0];

        assertThat(settings(Map.of()).allowedAddresses().matches(address)).isFalse();
        assertThat(settings(Map.of("allowed-networks", network))
                        .allowedAddresses()
                        .matches(address))
                .isTrue();
    }

    @Test
    void there_are_ten_attempts_in_about_three_days() {
        WebhookSettings defaults = settings(Map.of());

        List<Duration> waits = IntStream.rangeClosed(1, 20)
                .boxed()
                .flatMap(attempts -> defaults.waitAfter(attempts).stream())
                .toList();

        assertThat(waits).hasSize(9);
        assertThat(waits.stream().reduce(Duration.ZERO, Duration::plus))
                .isBetween(Duration.ofHours(60), Duration.ofHours(80));
    }

    private static WebhookSettings settings(Map<String, String> given) {
        return new Binder(new MapConfigurationPropertySource(given)).bindOrCreate("", WebhookSettings.class);
    }
}
