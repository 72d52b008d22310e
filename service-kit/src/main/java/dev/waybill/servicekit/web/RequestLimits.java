package dev.waybill.servicekit.web;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.problem.RefusingFilter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/**
 * Refuses what is too large before it is read, and bounds the memory that all bodies in flight can take.
 *
 * <p>A body is charged to one budget while it arrives, and to a smaller one from then until its reply is written. By
 * then it weighs many times its bytes: as objects, as rows and messages, and as the reply.
 */
@Component
@Order(1)
class RequestLimits extends RefusingFilter {

    private final Budgets withKey = Budgets.inLargestBodies(6, 2);

    /** Apart, so that strangers take nothing from the shop. */
    private final Budgets withoutKey = Budgets.inLargestBodies(2, 1);

    private record Budgets(BodyBudget arriving, BodyBudget inWork) {

        static Budgets inLargestBodies(int arriving, int inWork) {
            return new Budgets(
                    new BodyBudget(arriving * ReceivedBody.MAX_BYTES, 32 << 10),
                    new BodyBudget(inWork * ReceivedBody.MAX_BYTES, 8 << 10));
        }
    }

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
        if (StringUtils.startsWithIgnoreCase(request.getContentType(), MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
            readForm(request);
        }
        Budgets budgets = Caller.isKnown(request) ? withKey : withoutKey;
        try (var body = new ReceivedBody(request);
                var inWork = budgets.inWork().newShare()) {
            try (var arriving = budgets.arriving().newShare()) {
                inWork.growTo(body.receive(arriving));
            }
            chain.doFilter(body, response);
        }
    }

    /** Tomcat reads a form by itself, within its own limit, but only if nobody has touched the body. */
    private static void readForm(HttpServletRequest request) {
        try {
            var unused = request.getParameterMap();
        } catch (InvalidParameterException unreadable) {
            throw unreadable.getErrorCode() == HttpStatus.CONTENT_TOO_LARGE.value()
                    ? Refusal.tooLarge("A form may have at most 64 KiB. Send JSON as Content-Type: application/json.")
                    : Refusal.badRequest("The query or form must be percent-encoded UTF-8. Write % as %25.");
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
        return request.getRequestURI().startsWith("/api/") && FileTypes.includes(request.getContentType());
    }
}
