package dev.waybill.servicekit.shortcut;

import static org.springframework.http.MediaType.ALL_VALUE;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.idempotency.IdempotencyKey;
import dev.waybill.servicekit.web.ReceivedBody;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ServerHttpObservationFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.HandlerMapping;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Answers each {@link Shortcut}. Spring MVC's dispatch would cost more than all the rest of such a call. */
@Component
@Order(4)
class Shortcuts extends HttpFilter {

    /** The body is copied, and a larger one costs far more than its dispatch. */
    private static final int MAX_BYTES = 32 << 10;

    private record Way<B>(Shortcut<B> shortcut, Pattern paths, ObjectReader reader) {

        /** The controller says what is wrong with a body that cannot be read. */
        @Nullable
        B read(byte[] body) {
            try {
                return shortcut.body().cast(reader.readValue(body));
            } catch (JacksonException unreadable) {
                return null;
            }
        }
    }

    private final List<Way<?>> ways;
    private final JsonMapper json;
    private final HandlerExceptionResolver problems;

    Shortcuts(
            List<Shortcut.Source> sources,
            JsonMapper json,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        this.ways = sources.stream()
                .flatMap(source -> source.shortcuts().stream())
                .<Way<?>>map(shortcut -> new Way<>(shortcut, shortcut.paths(), json.readerFor(shortcut.body())))
                .toList();
        this.json = json;
        this.problems = problems;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (request.getAttribute(Caller.ATTRIBUTE) instanceof Caller caller && postsPlainJson(request)) {
            for (Way<?> way : ways) {
                Matcher path = way.paths().matcher(request.getRequestURI());
                if (way.shortcut().admits(caller) && path.matches()) {
                    byte[] body = request.getInputStream().readNBytes(request.getContentLength());
                    if (!answered(way, path.group(1), body, caller, request, response)) {
                        chain.doFilter(ReceivedBody.again(request, body), response);
                    }
                    return;
                }
            }
        }
        chain.doFilter(request, response);
    }

    private static boolean postsPlainJson(HttpServletRequest request) {
        String accepted = request.getHeader(HttpHeaders.ACCEPT);
        return request.getMethod().equals("POST")
                && APPLICATION_JSON_VALUE.equals(request.getContentType())
                && request.getContentLength() > 0
                && request.getContentLength() <= MAX_BYTES
                && (accepted == null || accepted.equals(ALL_VALUE) || accepted.equals(APPLICATION_JSON_VALUE));
    }

    private <B> boolean answered(
            Way<B> way,
            String variable,
            byte[] bytes,
            Caller caller,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        nameTheRoute(request, way.shortcut().route());
        try {
            B body = way.read(bytes);
            ResponseEntity<?> reply = body == null
                    ? null
                    : way.shortcut()
                            .answer()
                            .to(new Shortcut.Call<>(variable, body, caller, IdempotencyKey.Name.of(request)));
            if (reply != null) {
                write(reply, response);
            }
            return reply != null;
        } catch (RuntimeException failure) {
            if (problems.resolveException(request, response, null, failure) == null) {
                throw failure;
            }
            return true;
        }
    }

    /** For metrics, traces and the log. */
    private static void nameTheRoute(HttpServletRequest request, String route) {
        request.setAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE, route);
        ServerHttpObservationFilter.findObservationContext(request)
                .ifPresent(observation -> observation.setPathPattern(route));
    }

    private void write(ResponseEntity<?> reply, HttpServletResponse response) throws IOException {
        byte[] body = json.writeValueAsBytes(reply.getBody());
        response.setStatus(reply.getStatusCode().value());
        response.setContentType(APPLICATION_JSON_VALUE);
        reply.getHeaders().forEach((name, values) -> response.setHeader(name, values.get(0)));
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
