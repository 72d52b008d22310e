package dev.waybill.servicekit.access;

import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Holds each route to its {@link Allow}. */
class RoleCheck implements HandlerInterceptor {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route) {
            Role role = ((Caller) request.getAttribute(Caller.ATTRIBUTE)).role();
            if (role != Role.ADMIN && !allowedOn(route).contains(role)) {
                throw Refusal.of(
                        HttpStatus.FORBIDDEN, "forbidden", "The role " + role.wireName() + " may not do this.");
            }
        }
        return true;
    }

    /** Besides {@code admin}. */
    static List<Role> allowedOn(HandlerMethod route) {
        Allow own = route.getMethodAnnotation(Allow.class);
        Allow allow = own != null ? own : route.getBeanType().getAnnotation(Allow.class);
        return allow == null ? List.of() : Arrays.asList(allow.value());
    }
}
