package dev.waybill.delivery.round;

import dev.waybill.delivery.staff.Staff;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** To a driver, a shipment that is not on their round does not exist, on whichever of its routes they are allowed. */
@Configuration(proxyBeanMethods = false)
class OwnStopsOnly implements WebMvcConfigurer, HandlerInterceptor {
    private final Rounds rounds;
    private final Staff staff;

    OwnStopsOnly(Rounds rounds, Staff staff) {
        this.rounds = rounds;
        this.staff = staff;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        // After the check of the role.
        registry.addInterceptor(this).addPathPatterns("/api/v1/shipments/*/**").order(1);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        var caller = (Caller) request.getAttribute(Caller.ATTRIBUTE);
        if (caller.role() == Role.DRIVER && handler instanceof HandlerMethod) {
            var path = (Map<?, ?>) request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE);
            String id = String.valueOf(path.get("id"));
            if (!isWith(caller, id)) {
                throw Refusal.notFound("shipment " + id);
            }
        }
        return true;
    }

    private boolean isWith(Caller driver, String id) {
        try {
            return rounds.isWith(staff.of(driver), UUID.fromString(id));
        } catch (IllegalArgumentException noId) {
            return false;
        }
    }
}
