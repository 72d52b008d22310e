package dev.waybill.servicekit.connections;

import static dev.waybill.testkit.SlowCallers.head;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servicekit.BareService;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.SlowCallers;
import dev.waybill.testkit.TestKeys;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.tomcat.TomcatWebServer;

/** Each wait here gives up well before Tomcat's own time-out of 20 seconds would end the callers. */
class SlowCallersTest {

    private static final String ADD_JOBS = "POST /api/v1/queues/slow/jobs";

    private final Api admin = BareService.api(TestKeys.ADMIN);
    private final SlowCallers callers = new SlowCallers(BareService.webServer().getPort());

    @AfterEach
    void hangUp() throws IOException {
        callers.close();
    }

    static Stream<String> unfinishedRequests() {
        return Stream.of(
                "POST /callbacks/any HTTP/1.1\r\nHost: loc",
                head("POST /callbacks/any", "", 1000) + "{",
                head("POST /callbacks/any", "", 1000).replace("json", "x-www-form-urlencoded") + "a=",
                head(ADD_JOBS, TestKeys.WORKER, 4_000_000) + "{",
                head(ADD_JOBS, "refused, so its body is swallowed", 1000) + "{");
    }

    @ParameterizedTest
    @MethodSource("unfinishedRequests")
    void more_stalled_senders_than_threads_are_thinned_out_and_others_are_served(String beginning) {
        callers.add(450, beginning);

        await().until(() -> callers.connected() == 128);

        admin.post("/queues/served/jobs", jobs(4)).expect(201);
        admin.delete("/queues/served");
    }

    @Test
    void only_a_few_large_replies_are_kept_for_callers_who_do_not_read() {
        String claim = "{\"max\": 20}";
        for (int i = 0; i < 9; i++) {
            admin.post("/queues/unread/jobs", jobs(16)).expect(201);
        }

        callers.add(9, head("POST /api/v1/queues/unread/next", TestKeys.WORKER, claim.length()) + claim);

        await().until(() -> callers.answeredWith(200) == 9);
        await().until(() -> threadsWriting() == 6);
        admin.delete("/queues/unread");
    }

    @Test
    void idle_connections_make_room_for_a_new_caller() {
        int most = protocol().getMaxConnections();

        callers.add(most + 100, "");

        await().until(() -> callers.connected() <= most * 0.9);
        assertThat(callers.connected()).isGreaterThan(most / 2);
        admin.get("/queues").expect(200);
    }

    @Test
    void long_polls_past_the_limit_are_refused_and_those_within_it_are_not_taken_for_slow() throws IOException {
        String claim = "{\"waitMs\": 60000}";
        callers.add(520, head("POST /api/v1/queues/idle/next", TestKeys.WORKER, claim.length()) + claim);
        await().until(() -> callers.answeredWith(429) == 20);

        admin.post("/queues/idle/next", claim).expect(429, "overloaded");
        admin.post("/queues/idle/next", "{}").expect(200);
        try (var stalled = new SlowCallers(BareService.webServer().getPort()).add(129, "POST /")) {
            await().until(() -> stalled.connected() == 128);
        }
        admin.post("/queues/idle/jobs", Map.of("jobs", Collections.nCopies(500, Map.of("payload", 1))))
                .expect(201);

        await().until(() -> callers.answeredWith(200) == 500);
        await().until(() -> admin.post("/queues/idle/next", "{\"waitMs\": 1}").status() == 200);
        admin.delete("/queues/idle");
    }

    private static Map<String, ?> jobs(int count) {
        return Map.of("jobs", Collections.nCopies(count, Map.of("payload", "x".repeat(255 << 10))));
    }

    private static WatchedHttp protocol() {
        return (WatchedHttp) ((TomcatWebServer) BareService.webServer())
                .getTomcat()
                .getConnector()
                .getProtocolHandler();
    }

    private static long threadsWriting() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack ->
                        Stream.of(stack).anyMatch(call -> call.getMethodName().equals("writeBlocking")))
                .count();
    }
}
