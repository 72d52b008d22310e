package dev.waybill.orders.intake;

import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.problem.RefusingFilter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.Semaphore;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Bounds the requests that are placing orders, after their body has arrived and before it is parsed. A refusal so costs
 * a fraction of an order and always finds a thread, and a slow sender takes no place.
 */
@Component
@Order(2)
class IntakeLimit extends RefusingFilter {

    private static final int MAX_REQUESTS = 256;
    private static final Set<String> PATHS = Set.of(IntakeController.PATH, IntakeController.PATH + "/batch");

    private final Semaphore places = new Semaphore(MAX_REQUESTS);

    IntakeLimit(JsonMapper json) {
        super(json);
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("POST") || !PATHS.contains(request.getRequestURI());
    }

    @Override
    protected void filter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (!places.tryAcquire()) {
            throw Refusal.overloaded();
        }
        try {
            chain.doFilter(request, response);
        } finally {
            places.release();
        }
    }
}
