package dev.waybill.orders.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.waybill.orders.http.Answer;
import dev.waybill.orders.http.HttpCalls;
import dev.waybill.orders.store.StoreFailure.Kind;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.springframework.util.Assert;
import org.springframework.util.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/**
 * The only way to a store. It calls no other host and follows no redirect, so credentials go nowhere else. Whatever is
 * not a success in JSON, or a 4xx other than 408 and 429, is thrown as a {@link StoreFailure}.
 */
public final class StoreSite {

    static final int MAX_REPLY_MB = 4;

    /** Decimals stay exact. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private static final Pattern ORIGIN = Pattern.compile("https?://[A-Za-z0-9.:-]{1,200}");
    private static final Pattern PHP_MESSAGE = Pattern.compile("\\b(Warning|Notice|Deprecated|Fatal error)(</b>)?: ");
    private static final Duration DEFAULT_PAUSE = Duration.ofSeconds(2);

    private final String url;
    private final HttpCalls calls;
    private final Duration timeout;
    private final Function<String, JsonNode> parser;

    /** The address has no slash at its end. */
    public StoreSite(String url, HttpCalls calls, Duration timeout) {
        this(url, calls, timeout, StoreSite::parse);
    }

    private StoreSite(String url, HttpCalls calls, Duration timeout, Function<String, JsonNode> parser) {
        this.url = url;
        this.calls = calls;
        this.timeout = timeout;
        this.parser = parser;
    }

    /** Takes a list that PHP's warnings precede. Only for replies that are hints, since one may lack something. */
    public StoreSite pastWarnings() {
        return new StoreSite(url, calls, timeout, body -> parse(body.substring(body.lastIndexOf("\n[") + 1)));
    }

    public String url() {
        return url;
    }

    /** The path is encoded, and lies below the store's address, from its slash on. */
    public StoreReply get(String path, Map<String, String> headers) {
        return call(request("GET", path, headers));
    }

    /** The body is written as JSON. */
    public StoreReply post(String path, Map<String, String> headers, Object body) {
        HttpUriRequestBase request = request("POST", path, headers);
        request.setEntity(new StringEntity(JSON.writeValueAsString(body), ContentType.APPLICATION_JSON));
        return call(request);
    }

    public StoreReply postForm(String path, Map<String, String> form) {
        HttpUriRequestBase request = request("POST", path, Map.of());
        request.setEntity(new StringEntity(
                form.entrySet().stream()
                        .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                        .collect(joining("&")),
                ContentType.APPLICATION_FORM_URLENCODED));
        return call(request);
    }

    private HttpUriRequestBase request(String method, String path, Map<String, String> headers) {
        Assert.isTrue(path.startsWith("/"), "A path that does not start with a slash could name another host");
        var request = new HttpUriRequestBase(method, URI.create(url + path));
        request.setHeader("Accept", "application/json");
        request.setHeader("Cache-Control", "no-cache");
        headers.forEach(request::setHeader);
        return request;
    }

    private StoreReply call(HttpUriRequestBase request) {
        try {
            Instant asked = Instant.now();
            return read(calls.makeAll(List.of(request), timeout).get(0), asked);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new StoreFailure(Kind.UNAVAILABLE, "Waybill was stopped during the call.");
        }
    }

    private StoreReply read(Answer answer, Instant asked) {
        int status = answer.status();
        if (status == 429) {
            throw StoreFailure.throttled(answer.retryAfter().isZero() ? DEFAULT_PAUSE : answer.retryAfter());
        }
        if (status == 500) {
            throw StoreFailure.crashed(answer.summary());
        }
        if (status == 0 || status == 408 || status >= 500) {
            boolean needsTls = !answer.mayHaveArrived() && url.startsWith("http:");
            throw new StoreFailure(
                    Kind.UNAVAILABLE,
                    answer.summary() + (needsTls ? " Outside the allowed networks, a store needs https://." : ""));
        }
        if (status / 100 == 3) {
            Matcher target = ORIGIN.matcher(answer.headers().getOrDefault("location", ""));
            throw new StoreFailure(
                    Kind.UNREADABLE,
                    "The store redirects to " + (target.lookingAt() ? "a page of " + target.group() : "another page")
                            + ". Waybill follows no redirect: give the address at which the store ends up, and let"
                            + " its API past any login page.");
        }
        if (answer.cutShort()) {
            throw new StoreFailure(Kind.UNREADABLE, "The reply is larger than " + MAX_REPLY_MB + " MB.");
        }
        JsonNode json = parser.apply(answer.body());
        if (json.isMissingNode() && answer.succeeded()) {
            throw new StoreFailure(Kind.UNREADABLE, whyNotJson(answer.body()));
        }
        return new StoreReply(status, json, timeOf(answer, asked));
    }

    /** A PHP file that was saved with a byte order mark puts one before every reply. */
    private static JsonNode parse(String body) {
        try {
            return JSON.readTree(StringUtils.trimLeadingCharacter(body, '\uFEFF'));
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    private static String whyNotJson(String body) {
        if (PHP_MESSAGE.matcher(body).find()) {
            return "The store prints a PHP warning into its JSON. Turn off display_errors and WP_DEBUG_DISPLAY there.";
        }
        return body.stripLeading().startsWith("<")
                ? "The reply is a web page, not JSON. Check the address, and let the store's API past any login or"
                        + " maintenance page."
                : "The reply is not valid JSON.";
    }

    private static Instant timeOf(Answer answer, Instant asked) {
        Instant theirs = DateUtils.parseStandardDate(answer.headers().getOrDefault("date", ""));
        return theirs != null && theirs.isBefore(asked) ? theirs : asked;
    }
}
