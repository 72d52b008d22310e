package dev.waybill.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.Problem;
import dev.waybill.dashboard.services.Versioned;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.json.JsonMapper;

/** Plays both services on loopback. It gives the answers that a test has set, and hangs up on any other call. */
final class StandIn {

    private final Map<String, Object> answers = new ConcurrentHashMap<>();
    private final List<String> changes = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    StandIn() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 50);
        } catch (IOException noSocket) {
            throw new UncheckedIOException(noSocket);
        }
        server.createContext("/", this::serve).getServer().start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** The call is a method and a path, such as {@code GET /orders}. A list becomes a page, and a problem a refusal. */
    StandIn answer(String call, Object answer) {
        answers.put(call, answer instanceof List<?> items ? new Page<>(items, null) : answer);
        return this;
    }

    /** Each call but a GET, with any If-Match and its body. Single quotes stand for double ones. */
    List<String> changes() {
        return changes;
    }

    void forget() {
        answers.clear();
        changes.clear();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String call = exchange.getRequestMethod() + " "
                    + exchange.getRequestURI().getPath().substring("/api/v1".length());
            if (!call.startsWith("GET")) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                String version = exchange.getRequestHeaders().getFirst("If-Match");
                String condition = version == null ? "" : " if " + version;
                changes.add((call + condition + " " + body).replace('"', '\'').strip());
            }
            Object answer = answers.get(call);
            if (answer instanceof Versioned<?> versioned) {
                exchange.getResponseHeaders().set("ETag", versioned.version());
                answer = versioned.value();
            }
            if (answer != null) {
                exchange.getResponseHeaders()
                        .set(
                                "Content-Type",
                                answer instanceof Problem ? "application/problem+json" : "application/json");
                exchange.sendResponseHeaders(answer instanceof Problem problem ? problem.status() : 200, 0);
                exchange.getResponseBody().write(JsonMapper.shared().writeValueAsBytes(answer));
            }
        }
    }
}
