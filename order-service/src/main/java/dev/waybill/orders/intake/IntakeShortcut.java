package dev.waybill.orders.intake;

import static org.springframework.http.MediaType.ALL_VALUE;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.IdempotencyKey;
import dev.waybill.servicekit.problem.JsonRefusals;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ServerHttpObservationFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.HandlerMapping;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/**
 * Answers the everyday form of {@link IntakeController#placeOrder} without Spring MVC's dispatch, which would be a tenth
 * of all that the service does for an order. Any other form of the request goes on to the controller.
 */
@Component
@Order(4)
class IntakeShortcut extends HttpFilter {
    private final OrderIntake intake;
    private final JsonMapper json;
    private final ObjectReader orders;
    private final HandlerExceptionResolver problems;

    IntakeShortcut(
            OrderIntake intake,
            JsonMapper json,
            @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        this.intake = intake;
        this.json = json;
        this.orders = json.readerFor(OrderRequest.class);
        this.problems = problems;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (!(request.getAttribute(Caller.ATTRIBUTE) instanceof Caller caller)
                || (caller.role() != Role.SHOP && caller.role() != Role.ADMIN)
                || !isAPlainOrder(request)) {
            chain.doFilter(request, response);
            return;
        }
        nameTheRoute(request);
        try {
            IdempotencyKey.Name key = IdempotencyKey.Name.of(request);
            answer(intake.take(read(request), caller, key), response);
        } catch (RuntimeException failure) {
            if (problems.resolveException(request, response, null, failure) == null) {
                throw failure;
            }
        }
    }

    private static boolean isAPlainOrder(HttpServletRequest request) {
        String accepted = request.getHeader(HttpHeaders.ACCEPT);
        return request.getMethod().equals("POST")
                && request.getRequestURI().equals(IntakeController.PATH)
                && APPLICATION_JSON_VALUE.equals(request.getContentType())
                && request.getContentLengthLong() > 0
                && (accepted == null || accepted.equals(ALL_VALUE) || accepted.equals(APPLICATION_JSON_VALUE));
    }

    /** For metrics, traces and the log. */
    private static void nameTheRoute(HttpServletRequest request) {
        request.setAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE, IntakeController.PATH);
        ServerHttpObservationFilter.findObservationContext(request)
                .ifPresent(observation -> observation.setPathPattern(IntakeController.PATH));
    }

    private OrderRequest read(HttpServletRequest request) throws IOException {
        try {
            OrderRequest order = orders.readValue(request.getInputStream());
            if (order == null) {
                throw Refusal.noBody();
            }
            return order;
        } catch (JacksonException unreadable) {
            throw JsonRefusals.explain(unreadable);
        }
    }

    private void answer(Placed placed, HttpServletResponse response) throws IOException {
        byte[] body = json.writeValueAsBytes(placed.order());
        response.setStatus(placed.httpStatus());
        response.setHeader(HttpHeaders.LOCATION, placed.location());
        response.setContentType(APPLICATION_JSON_VALUE);
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}
