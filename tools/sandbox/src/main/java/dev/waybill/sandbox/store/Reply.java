package dev.waybill.sandbox.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.sandbox.http.Response;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * What a store's API answers when nothing is wrong with the site around it.
 *
 * @param prepared all that the store worked out for it, with the fields that were not asked for
 */
public record Reply(int status, JsonNode json, Map<String, String> headers, JsonNode prepared) {

    public Reply(int status, JsonNode json, Map<String, String> headers) {
        this(status, json, headers, json);
    }

    public static Reply ok(JsonNode json) {
        return new Reply(200, json, Map.of());
    }

    Response after(String prefix) {
        var body = Response.of(status, "application/json; charset=UTF-8", (prefix + json).getBytes(UTF_8));
        return exchange -> {
            headers.forEach(exchange.getResponseHeaders()::set);
            body.send(exchange);
        };
    }
}
