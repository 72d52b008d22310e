package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Calls every route of a running service as every role. No call is whole enough to change anything. */
public final class EveryRoute {

    private static final Pattern ROLES = Pattern.compile("Roles: (.*)\\.$");

    private final Api stranger;
    private final Map<String, Api> callers;
    private final Map<String, SortedSet<String>> reached = new HashMap<>();
    private final SortedSet<String> routes = new TreeSet<>();

    private EveryRoute(String baseUrl) {
        Api admin = new Api(baseUrl, TestKeys.ADMIN).withHeader("Idempotency-Key", "k".repeat(256));
        Api person = admin.withHeader("Waybill-User", "walker");
        stranger = admin.withoutKey();
        callers = Map.of(
                "admin", admin,
                "shop", admin.withKey(TestKeys.SHOP),
                "worker", admin.withKey(TestKeys.WORKER),
                "viewer", admin.withKey(TestKeys.VIEWER),
                "packer", person.withHeader("Waybill-Role", "packer"),
                "driver", person.withHeader("Waybill-Role", "driver"));
    }

    /** Fails unless each route wants a key, and lets in exactly the roles that its description names. */
    public static EveryRoute walk(String baseUrl) {
        var walk = new EveryRoute(baseUrl);
        JsonNode paths =
                new Api(baseUrl, TestKeys.ADMIN).get("/v3/api-docs").expect(200).at("/paths");
        paths.forEachEntry((path, methods) -> methods.forEachEntry(
                (method, operation) -> walk.call(method.toUpperCase(Locale.ROOT), path, operation)));
        return walk;
    }

    /** Such as {@code GET /orders/{id}}. */
    public SortedSet<String> all() {
        return routes;
    }

    public SortedSet<String> openTo(String role) {
        return reached.getOrDefault(role, new TreeSet<>());
    }

    /** Fails if the service maps a path that its description leaves out, other than those that are meant to be open. */
    public void assertAreAllOf(Collection<String> mappedPaths) {
        assertThat(mappedPaths)
                .filteredOn(path -> !path.matches("/|/error|/callbacks/.*|/swagger-ui.*|/v3/api-docs.*"))
                .isNotEmpty()
                .isSubsetOf(routes.stream()
                        .map(route -> route.replaceFirst("\\w+ ", "/api/v1"))
                        .toList());
    }

    private void call(String method, String path, JsonNode operation) {
        String route = method + " " + path.substring("/api/v1".length());
        String url = path.replaceAll("\\{\\w+}", UUID.randomUUID().toString());
        String type = operation.at("/requestBody/content").propertyNames().stream()
                .filter(name -> !name.contains("*"))
                .findFirst()
                .orElse("application/json");
        String named = ROLES.matcher(operation.get("description").asString())
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElseThrow();
        String body = method.equals("GET") ? "" : "{";
        routes.add(route);
        callers.forEach((role, api) -> {
            boolean allowed = named.contains("`" + role + "`");
            if (allowed) {
                reached.computeIfAbsent(role, first -> new TreeSet<>()).add(route);
            }
            if (allowed && method.equals("DELETE") && url.equals(path)) {
                // It has neither a body nor an id that could be wrong.
                return;
            }
            Reply reply = api.withHeader("Content-Type", type).send(method, url, body);
            assertThat(reply.status() == 403)
                    .as("whether %s is forbidden to %s: %s", route, role, reply)
                    .isEqualTo(!allowed);
        });
        stranger.send(method, url, body).expect(401);
    }
}
