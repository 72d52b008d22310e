package dev.waybill.servicekit.idempotency;

import java.lang.reflect.Method;
import java.util.List;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.context.request.async.DeferredResult;

/** How a route keeps the promise of an {@code Idempotency-Key}. */
enum Keeping {
    NOT_AT_ALL,
    IN_ONE_TRANSACTION,
    IN_STEPS,
    AFTERWARDS,
    BY_ITSELF;

    static Keeping of(Method route) {
        RequestMapping mapping = AnnotatedElementUtils.findMergedAnnotation(route, RequestMapping.class);
        if (mapping == null
                || !List.of(mapping.method()).contains(RequestMethod.POST)
                || route.isAnnotationPresent(ChangesNothing.class)) {
            return NOT_AT_ALL;
        }
        if (route.isAnnotationPresent(SafeToRepeat.class)) {
            return AFTERWARDS;
        }
        // No transaction stays open across a long poll.
        if (route.isAnnotationPresent(InSteps.class) || route.getReturnType() == DeferredResult.class) {
            return IN_STEPS;
        }
        return List.of(route.getParameterTypes()).contains(Once.class) ? BY_ITSELF : IN_ONE_TRANSACTION;
    }
}
