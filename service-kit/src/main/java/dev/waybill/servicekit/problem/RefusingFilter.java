package dev.waybill.servicekit.problem;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.filter.OncePerRequestFilter;
import tools.jackson.databind.json.JsonMapper;

/** A servlet filter that may throw a {@link Refusal}, as a route does. */
public abstract class RefusingFilter extends OncePerRequestFilter {

    private final JsonMapper json;

    protected RefusingFilter(JsonMapper json) {
        this.json = json;
    }

    protected abstract void filter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException;

    @Override
    protected final void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            filter(request, response, chain);
        } catch (Refusal refusal) {
            response.setStatus(refusal.problem().status());
            refusal.toResponse().getHeaders().toSingleValueMap().forEach(response::setHeader);
            response.getOutputStream().write(json.writeValueAsBytes(refusal.problem()));
        }
    }
}
