package dev.waybill.servicekit.web;

import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.problem.RefusingFilter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/** Refuses what is too large before it is read, and bounds the memory that all bodies in flight can take. */
@Component
@Order(1)
class RequestLimits extends RefusingFilter {

    static final int MAX_BODY_BYTES = 4 << 20;

    /** The number of request threads already bounds the sum of bodies this small. */
    private static final int SMALL_BODY_BYTES = 32 << 10;

    private final Semaphore largeBodyBytes = new Semaphore(6 * MAX_BODY_BYTES);

    RequestLimits(JsonMapper json) {
        super(json);
    }

    @Override
    protected void filter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        checkUrl(request);
        if (isStreamedByItsRoute(request)) {
            chain.doFilter(request, response);
            return;
        }
        try (var body = new MeteredBody(request, SMALL_BODY_BYTES, largeBodyBytes)) {
            chain.doFilter(body.admit(), response);
        }
    }

    private static void checkUrl(HttpServletRequest request) {
        // Spring would drop everything after the semicolon, and so act on another resource.
        if (request.getRequestURI().contains(";")) {
            throw Refusal.badRequest("Write a semicolon in a path as %3B.");
        }
        String query = request.getQueryString();
        if (query != null && query.contains("%00")) {
            throw Refusal.badRequest("The query must not hold a NUL character.");
        }
    }

    private static boolean isStreamedByItsRoute(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/api/")
                && StringUtils.startsWithIgnoreCase(request.getContentType(), "text/csv");
    }
}
