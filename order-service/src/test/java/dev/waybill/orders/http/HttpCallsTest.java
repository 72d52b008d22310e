package dev.waybill.orders.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Receiver;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.apache.hc.client5.http.utils.DateUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.http.client.InetAddressFilter;

/** Every name here resolves, through a stub, to this test's own loopback server or to nothing. */
class HttpCallsTest {

    private static final Duration AMPLE = Duration.ofSeconds(30);

    @AutoClose
    private final Receiver receiver = new Receiver().start();

    private final InMemoryDnsResolver names = new InMemoryDnsResolver();

    @BeforeEach
    void nameTheReceiver() {
        names.add("shop.test", InetAddress.getLoopbackAddress());
        names.add("127.0.0.1", InetAddress.getLoopbackAddress());
    }

    @ParameterizedTest
    @ValueSource(strings = {"shop.test", "127.0.0.1"})
    void a_host_that_the_filter_refuses_is_never_connected_to(String host) throws InterruptedException {
        Answer refused = post(InetAddressFilter.externalAddresses(), host, AMPLE);

        assertThat(refused.summary()).contains("not public");
        assertThat(refused.mayHaveArrived()).isFalse();
        assertThat(receiver.received()).isEmpty();
        assertThat(post(InetAddressFilter.all(), host, AMPLE).status()).isEqualTo(204);
    }

    @Test
    void an_unknown_name_is_known_not_to_have_been_reached() throws InterruptedException {
        Answer answer = post(InetAddressFilter.all(), "unknown.test", AMPLE);

        assertThat(answer.summary()).contains("name is not known");
        assertThat(answer.mayHaveArrived()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {302, 307, 429, 503})
    void nothing_is_followed_or_repeated(int status) throws InterruptedException {
        receiver.answering(exchange -> {
            exchange.getResponseHeaders().add("Location", receiver.url() + "/moved");
            exchange.getResponseHeaders().add("Retry-After", "1");
            exchange.sendResponseHeaders(status, -1);
        });

        Answer answer = post(InetAddressFilter.all(), "shop.test", AMPLE);

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.retryAfter()).hasSeconds(1);
        assertThat(receiver.received()).hasSize(1);
    }

    @Test
    void silence_ends_at_the_time_limit_and_leaves_doubt() throws InterruptedException {
        receiver.answering(Receiver.silence());

        Answer answer = post(InetAddressFilter.all(), "shop.test", Duration.ofMillis(200));

        assertThat(answer.summary()).contains("in time");
        assertThat(answer.mayHaveArrived()).isTrue();
    }

    @Test
    void an_endless_reply_is_cut_off() throws InterruptedException {
        receiver.answering(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (!Thread.currentThread().isInterrupted()) {
                exchange.getResponseBody().write(new byte[8192]);
            }
        });

        assertThat(post(InetAddressFilter.all(), "shop.test", AMPLE).status()).isEqualTo(200);
    }

    @Test
    void a_wait_may_be_given_as_a_date() throws InterruptedException {
        String inAnHour = DateUtils.formatStandardDate(Instant.now().plusSeconds(3600));
        receiver.answering(exchange -> {
            exchange.getResponseHeaders().add("Retry-After", inAnHour);
            exchange.sendResponseHeaders(429, -1);
        });

        assertThat(post(InetAddressFilter.all(), "shop.test", AMPLE).retryAfter())
                .isBetween(Duration.ofMinutes(59), Duration.ofHours(1));
    }

    private Answer post(InetAddressFilter filter, String host, Duration limit) throws InterruptedException {
        try (var calls = new HttpCalls("test", filter, names, AMPLE)) {
            return calls.makeAll(List.of(new HttpPost("http://" + host + ":" + receiver.port() + "/hook")), limit)
                    .get(0);
        }
    }
}
