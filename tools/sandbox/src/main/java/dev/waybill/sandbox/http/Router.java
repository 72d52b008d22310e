package dev.waybill.sandbox.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;

/** Hands each request to the route that matches its method and path. */
public final class Router implements HttpHandler {

    private static final System.Logger LOG = System.getLogger(Router.class.getName());
    private static final int MAX_BODY = 1 << 20;

    private final Map<Pattern, Function<Request, Response>> routes = new LinkedHashMap<>();

    /** Adds a route such as {@code GET /v2/shipments/{}}. */
    public void add(String template, Function<Request, Response> route) {
        routes.put(Pattern.compile(template.replace(".", "\\.").replace("{}", "([^/]+)")), route);
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        var body = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
        var response = body.length > MAX_BODY
                ? error(413, "A body holds at most 1 MiB.")
                : answer(exchange, new String(body, UTF_8));
        response.send(exchange);
    }

    private Response answer(HttpExchange exchange, String body) {
        try {
            return route(exchange, body);
        } catch (JacksonException e) {
            return error(400, e.getOriginalMessage());
        } catch (IllegalArgumentException e) {
            return error(400, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "Cannot answer " + exchange.getRequestURI(), e);
            return error(500, e.toString());
        }
    }

    private Response route(HttpExchange exchange, String body) {
        var uri = exchange.getRequestURI();
        var line = exchange.getRequestMethod() + " " + uri.getPath();
        for (var route : routes.entrySet()) {
            var path = route.getKey().matcher(line);
            if (path.matches()) {
                var query = requireNonNullElse(uri.getRawQuery(), "");
                return route.getValue().apply(new Request(path, query, exchange.getRequestHeaders(), body));
            }
        }
        return error(404, "The sandbox has no route " + line + ".");
    }

    private static Response error(int status, String detail) {
        return Response.json(status, Json.object().put("status", status).put("detail", detail));
    }
}
