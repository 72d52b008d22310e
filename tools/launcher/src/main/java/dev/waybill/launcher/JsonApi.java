package dev.waybill.launcher;

import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A service or the sandbox, as the command and the demo call it. A service's paths are relative to {@code /api/v1}. */
public final class JsonApi {

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final Duration USUAL_LIMIT = Duration.ofSeconds(30);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final Part part;
    private final String url;
    private final String key;

    /** The service answered with a problem. */
    public static final class Refused extends ServerFailure {

        private final int status;

        Refused(int status, JsonNode problem) {
            super(describe(status, problem));
            this.status = status;
        }

        public int status() {
            return status;
        }

        private static String describe(int status, JsonNode problem) {
            var text = new StringBuilder(problem.path("detail").asString("The answer was " + status + "."));
            for (var error : problem.path("errors")) {
                text.append("\n  " + error.path("pointer").asString("") + " "
                        + error.path("detail").asString(""));
            }
            return text.toString();
        }
    }

    private JsonApi(Part part, String url, String key) {
        this.part = part;
        this.url = url;
        this.key = key;
    }

    public static JsonApi ofService(Part service, String url, String key) {
        return new JsonApi(service, url + "/api/v1", key);
    }

    public static JsonApi ofOrders(Plan plan) {
        return ofService(Part.ORDER_SERVICE, plan.url(Part.ORDER_SERVICE), plan.secret(Plan.Secret.ADMIN_KEY));
    }

    public static JsonApi ofDelivery(Plan plan) {
        return ofService(Part.DELIVERY_SERVICE, plan.url(Part.DELIVERY_SERVICE), plan.secret(Plan.Secret.ADMIN_KEY));
    }

    /** Its control routes ask for no key. */
    public static JsonApi ofSandbox(String url) {
        return new JsonApi(Part.SANDBOX, url, "none");
    }

    public JsonNode get(String path) {
        return send("GET", path, "application/json", BodyPublishers.noBody(), USUAL_LIMIT);
    }

    public JsonNode send(String method, String path, Object body) {
        var json = BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body));
        return send(method, path, "application/json", json, USUAL_LIMIT);
    }

    public JsonNode send(String method, String path, String type, BodyPublisher body, Duration limit) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + key)
                .header("Content-Type", type)
                .timeout(limit)
                .method(method, body);
        try {
            var reply = http.send(request.build(), BodyHandlers.ofByteArray());
            var json = JSON.readTree(reply.body());
            if (reply.statusCode() >= 300) {
                throw new Refused(reply.statusCode(), json);
            }
            return json;
        } catch (IOException | JacksonException e) {
            throw new ServerFailure("No answer from the " + part.toString().replace('-', ' ') + " at " + url, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ServerFailure("Interrupted while calling " + url, e);
        }
    }
}
