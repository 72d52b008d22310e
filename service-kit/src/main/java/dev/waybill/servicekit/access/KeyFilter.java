package dev.waybill.servicekit.access;

import dev.waybill.servicekit.problem.RefusingFilter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Asks for a key before a body is read. Callbacks prove themselves with signatures instead. */
@Component
@Order(0)
class KeyFilter extends RefusingFilter {

    private static final List<String> OPEN_PREFIXES =
            List.of("/actuator/health", "/callbacks/", "/swagger-ui", "/v3/api-docs");

    private final Callers callers;

    KeyFilter(Callers callers, JsonMapper json) {
        super(json);
        this.callers = callers;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = request.getRequestURI();
        return path.equals("/") || OPEN_PREFIXES.stream().anyMatch(path::startsWith);
    }

    @Override
    protected void filter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        request.setAttribute(Caller.ATTRIBUTE, callers.of(request));
        chain.doFilter(request, response);
    }
}
