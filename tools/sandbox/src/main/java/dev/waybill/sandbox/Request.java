package dev.waybill.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.util.Base64;
import java.util.Map;
import java.util.regex.MatchResult;
import tools.jackson.databind.JsonNode;

/**
 * One HTTP request, read whole.
 *
 * @param path the route's match, with a group for each {@code {}} of its template
 */
record Request(MatchResult path, String query, Headers headers, String body) {

    /** The last variable of the path. */
    String id() {
        return path.group(path.groupCount());
    }

    JsonNode json() {
        return Json.MAPPER.readTree(body);
    }

    <T> T json(Class<T> type) {
        return Json.MAPPER.readValue(body, type);
    }

    Map<String, String> form() {
        return Forms.decode(body);
    }

    Map<String, String> parameters() {
        return Forms.decode(query);
    }

    boolean hasBasicLogin(String user, String password) {
        var login = Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
        return ("Basic " + login).equals(headers.getFirst("Authorization"));
    }

    /** The sandbox's root as this client reaches it. */
    String origin() {
        return "http://" + headers.getFirst("Host");
    }
}
