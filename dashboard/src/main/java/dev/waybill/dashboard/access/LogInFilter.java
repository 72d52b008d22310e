package dev.waybill.dashboard.access;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.web.filter.OncePerRequestFilter;

/** Tells Spring Security who is there. On the open paths everybody is a stranger. */
final class LogInFilter extends OncePerRequestFilter {

    private final LogIns logIns;
    private final RequestMatcher open;

    LogInFilter(LogIns logIns, RequestMatcher open) {
        this.logIns = logIns;
        this.open = open;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return open.matches(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        logIns.recognise(request, response).ifPresent(logIn -> {
            SecurityContext context = SecurityContextHolder.createEmptyContext();
            context.setAuthentication(logIn.asAuthentication());
            SecurityContextHolder.setContext(context);
        });
        chain.doFilter(request, response);
    }
}
