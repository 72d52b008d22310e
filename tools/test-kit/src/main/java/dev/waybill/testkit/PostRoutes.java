package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Walks every {@code POST} route in a running service's description. */
public final class PostRoutes {

    private static final String KEY = "Idempotency-Key";

    private PostRoutes() {}

    /** Those that ignore an idempotency key. Fails unless exactly the others describe the header and read it. */
    public static List<String> ignoringKeys(String baseUrl) {
        Api api = new Api(baseUrl, TestKeys.ADMIN);
        JsonNode paths = api.get("/v3/api-docs").expect(200).at("/paths");
        List<String> routes = paths.propertyNames().stream()
                .filter(path -> paths.get(path).has("post"))
                .toList();
        assertThat(routes).isNotEmpty();
        List<String> ignoring = new ArrayList<>();
        for (String route : routes) {
            boolean described = paths.get(route)
                    .get("post")
                    .path("parameters")
                    .valueStream()
                    .anyMatch(parameter -> parameter.get("name").asString().equals(KEY));
            Reply reply = api.withHeader(KEY, "k".repeat(256))
                    .post(route.replaceAll("\\{\\w+}", UUID.randomUUID().toString()));
            assertThat(reply.status() == 400 && reply.text("/detail").contains(KEY))
                    .as("whether %s refuses a key that is too long: %s", route, reply)
                    .isEqualTo(described);
            if (!described) {
                ignoring.add(route);
            }
        }
        return ignoring;
    }
}
