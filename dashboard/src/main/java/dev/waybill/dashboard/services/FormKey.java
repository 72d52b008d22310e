package dev.waybill.dashboard.services;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpHeaders;
import org.springframework.util.ConcurrentLruCache;
import org.springframework.util.DigestUtils;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/**
 * Gives each call that a form causes an {@code Idempotency-Key}, made of the form's key and the call's content. So a form
 * that is sent twice repeats its calls, and one that was corrected makes new ones.
 */
public final class FormKey {

    private static final String HEADER = "Idempotency-Key";

    private static final ConcurrentLruCache<String, Instant> FIRST_SENT =
            new ConcurrentLruCache<>(1000, form -> Instant.now());

    private FormKey() {}

    /** The time for a form that says "now". It stays the same when the form is sent again, and so its calls do. */
    public static Instant firstSentAt() {
        HttpServletRequest form = form();
        var fields = new TreeMap<String, List<String>>();
        form.getParameterMap().forEach((name, values) -> fields.put(name, List.of(values)));
        return keyOf(form).map(key -> FIRST_SENT.get(digestOf(key + fields))).orElseGet(Instant::now);
    }

    static void passOn(HttpHeaders call, String route, Resource content) {
        HttpServletRequest form = form();
        keyOf(form).ifPresent(key -> {
            String parts = String.join("\n", form.getRemoteUser(), key, route, digestOf(content));
            call.set(HEADER, digestOf(parts));
        });
    }

    /** The version that the form was drawn from, which {@code stale.js} sends. A form for a new record has none. */
    static Optional<String> version() {
        return Optional.ofNullable(form().getHeader(HttpHeaders.IF_MATCH));
    }

    private static HttpServletRequest form() {
        return ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes()).getRequest();
    }

    /** {@code once.js} sends the key. A form that goes without it has its CSRF token, which is new on every page. */
    private static Optional<String> keyOf(HttpServletRequest form) {
        return Optional.ofNullable(form.getHeader(HEADER))
                .or(() -> Optional.ofNullable(form.getHeader("X-CSRF-TOKEN")))
                .or(() -> Optional.ofNullable(form.getParameter("_csrf")));
    }

    private static String digestOf(String text) {
        return DigestUtils.md5DigestAsHex(text.getBytes(UTF_8));
    }

    /** A collision would do no harm, since the service compares the content too. */
    private static String digestOf(Resource content) {
        try (InputStream bytes = content.getInputStream()) {
            return DigestUtils.md5DigestAsHex(bytes);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
