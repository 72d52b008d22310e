package dev.waybill.sandbox.http;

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
public record Request(MatchResult path, String query, Headers headers, String body) {

    /** The last variable of the path. */
    public String id() {
        return path.group(path.groupCount());
    }

    public JsonNode json() {
        return Json.MAPPER.readTree(body);
    }

    public <T> T json(Class<T> type) {
        return Json.MAPPER.readValue(body, type);
    }

    public Map<String, String> form() {
        return Forms.decode(body);
    }

    public Map<String, String> parameters() {
        return Forms.decode(query);
    }

    public boolean hasBasicLogin(String user, String password) {
        return basicLogin().equals(user + ":" + password);
    }

    /** As {@code user:password}, or empty. */
    public String basicLogin() {
        var header = headers.getFirst("Authorization");
        return header != null && header.startsWith("Basic ")
                ? new String(Base64.getMimeDecoder().decode(header.substring("Basic ".length())), UTF_8)
                : "";
    }

    /** The sandbox's root as this client reaches it. */
    public String origin() {
        return "http://" + headers.getFirst("Host");
    }
}
