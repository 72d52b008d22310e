package dev.waybill.servicekit.queues;

import dev.waybill.servicekit.BareService;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A queue of a test's own, as a worker and an operator reach it. */
final class TestQueue {

    private static final AtomicInteger QUEUES = new AtomicInteger();

    final Api worker = BareService.api(TestKeys.WORKER);
    final Api admin = BareService.api(TestKeys.ADMIN);
    final String name;
    final String path;

    TestQueue() {
        this("queue-" + QUEUES.incrementAndGet());
    }

    TestQueue(String name) {
        this.name = name;
        this.path = "/queues/" + name;
    }

    static List<Long> ids(JsonNode list) {
        return list.valueStream()
                .map(item -> item.isObject() ? item.get("id").longValue() : item.longValue())
                .toList();
    }

    List<Long> add(int count) {
        var jobs = IntStream.range(0, count).mapToObj(n -> Map.of("payload", n)).toList();
        return ids(post("/jobs", Map.of("jobs", jobs)).expect(201).at("/ids"));
    }

    Reply post(String route, Object body) {
        return worker.post(path + route, body);
    }

    Reply take(int max) {
        return post("/next", Map.of("max", max)).expect(200);
    }

    /** Sends the token and ids of a lease, with more fields. */
    Reply report(String route, Reply lease, Map<String, ?> more) {
        Map<String, Object> body = new HashMap<>(more);
        body.put("token", lease.text("/token"));
        body.put("ids", ids(lease.at("/jobs")));
        return post(route, body).expect(200);
    }

    List<Long> addFailed(int count, String error) {
        List<Long> ids = add(count);
        report("/fail", take(count), Map.of("error", error, "permanent", true));
        return ids;
    }

    Reply status() {
        return admin.get(path).expect(200);
    }

    List<JsonNode> jobs(String query) {
        return admin.getAll(path + "/jobs" + query);
    }
}
