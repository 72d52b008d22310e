package dev.waybill.benchmarks.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadTest {

    private static final Requests REQUESTS = new Requests("key");
    private static final Duration AMPLE = Duration.ofSeconds(30);

    private HttpServer server;
    private Load load;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", LoadTest::echo);
        server.start();
        load = new Load("http://127.0.0.1:" + server.getAddress().getPort(), 4);
    }

    @AfterEach
    void stop() throws IOException {
        load.close();
        server.stop(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/counted", "/chunked", "/closing"})
    void every_reply_is_read_whole_and_matched_to_its_request(String path) throws IOException {
        Map<Long, String> bodies = new HashMap<>();

        Tally tally = load.flatOut(AMPLE, new Traffic() {
            @Override
            public byte[] request(long number) {
                return number < 12 ? REQUESTS.post(path, bodyOf(number)) : null;
            }

            @Override
            public void answered(long number, long dueNanos, Response response) {
                bodies.put(number, response.body());
            }
        });

        assertThat(tally.statuses()).isEqualTo(Map.of(200, 12L));
        assertThat(bodies)
                .hasSize(12)
                .allSatisfy((number, body) -> assertThat(body).isEqualTo(bodyOf(number)));
    }

    @Test
    void a_dropped_connection_is_counted_and_fails_a_benchmark_that_expects_none() throws IOException {
        Tally tally =
                load.flatOut(AMPLE, number -> number < 10 ? REQUESTS.get(number == 3 ? "/dropped" : "/chunked") : null);

        assertThat(tally.statuses()).isEqualTo(Map.of(0, 1L, 200, 9L));
        assertThatThrownBy(() -> tally.expectOnly(200)).hasMessageContaining("0=1");
    }

    @Test
    void a_fixed_rate_sets_when_each_request_is_due_however_late_it_is_sent() throws IOException {
        Map<Long, Long> due = new HashMap<>();

        load.atRate(1_000, AMPLE, new Traffic() {
            @Override
            public byte[] request(long number) {
                return number <= 20 ? REQUESTS.get("/chunked") : null;
            }

            @Override
            public void answered(long number, long dueNanos, Response response) {
                due.put(number, dueNanos);
            }
        });

        assertThat(Duration.ofNanos(due.get(20L) - due.get(0L))).isEqualTo(Duration.ofMillis(20));
    }

    private static String bodyOf(long number) {
        return ("é" + number + "\r\n").repeat((int) (1 + number * number * 1_000));
    }

    private static void echo(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            String path = exchange.getRequestURI().getPath();
            if (path.equals("/closing")) {
                exchange.getResponseHeaders().set("Connection", "close");
            }
            if (!path.equals("/dropped")) {
                exchange.sendResponseHeaders(200, path.equals("/chunked") ? 0 : body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }
}
