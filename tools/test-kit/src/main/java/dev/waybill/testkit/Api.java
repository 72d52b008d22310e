package dev.waybill.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls a service over HTTP, as a shop's program does. A path is added to the base URL as it is. A body is JSON
 * text, bytes, a {@link BodyPublisher}, or any object to write as JSON.
 */
public final class Api {

    static final JsonMapper JSON = JsonMapper.shared();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String baseUrl;
    private final Map<String, String> headers;

    public Api(Object baseUrl, String key) {
        this(baseUrl.toString(), Map.of("Content-Type", "application/json", "Authorization", "Bearer " + key));
    }

    private Api(String baseUrl, Map<String, String> headers) {
        this.baseUrl = baseUrl;
        this.headers = headers;
    }

    /** Encodes text for one segment of a path, or for a value in a query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public Api withKey(String key) {
        return withHeader("Authorization", "Bearer " + key);
    }

    public Api withoutKey() {
        var fewer = new HashMap<>(headers);
        fewer.remove("Authorization");
        return new Api(baseUrl, fewer);
    }

    public Api withHeader(String name, String value) {
        var more = new HashMap<>(headers);
        more.put(name, value);
        return new Api(baseUrl, more);
    }

    public Reply get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    /** The items of every page of a list. */
    public List<JsonNode> getAll(String path) {
        String first = path + (path.contains("?") ? "&" : "?") + "limit=500";
        List<JsonNode> items = new ArrayList<>();
        for (String page = first; ; ) {
            Reply reply = get(page).expect(200);
            items.addAll(reply.items());
            if (!reply.at("/next").isString()) {
                return items;
            }
            page = first + "&cursor=" + reply.text("/next");
        }
    }

    public Reply post(String path) {
        return send("POST", path, BodyPublishers.noBody());
    }

    public Reply post(String path, Object body) {
        return send("POST", path, body);
    }

    public Reply put(String path, Object body) {
        return send("PUT", path, body);
    }

    public Reply delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    /** Throws {@link UncheckedIOException} if no reply comes. */
    public Reply send(String method, String path, Object body) {
        var request = HttpRequest.newBuilder(URI.create(baseUrl + path))
                .timeout(Duration.ofSeconds(90))
                .method(method, publisherOf(body));
        headers.forEach(request::header);
        try {
            return new Reply(HTTP.send(request.build(), BodyHandlers.ofByteArray()));
        } catch (IOException noReply) {
            throw new UncheckedIOException(noReply);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(stopped);
        }
    }

    private static BodyPublisher publisherOf(Object body) {
        if (body instanceof BodyPublisher publisher) {
            return publisher;
        }
        if (body instanceof String text) {
            return BodyPublishers.ofString(text);
        }
        return BodyPublishers.ofByteArray(body instanceof byte[] bytes ? bytes : JSON.writeValueAsBytes(body));
    }
}
