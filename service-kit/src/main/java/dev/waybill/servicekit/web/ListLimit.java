package dev.waybill.servicekit.web;

import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Bounds the pages of lists that are in memory at once. Each is there until its caller has taken the last of it. */
class ListLimit implements HandlerInterceptor {

    /** More than the slow readers that are tolerated, and fewer than the database's connections. */
    private static final int MAX_PAGES = 8;

    private static final int MAX_WAITING = 100;
    private static final int WAIT_SECONDS = 5;

    private final Semaphore places = new Semaphore(MAX_PAGES, true);

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws InterruptedException {
        if (isList(request, handler)
                && (places.getQueueLength() >= MAX_WAITING || !places.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS))) {
            throw Refusal.overloaded();
        }
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        if (isList(request, handler)) {
            places.release();
        }
    }

    private static boolean isList(HttpServletRequest request, Object handler) {
        return !request.getMethod().equals("POST")
                && handler instanceof HandlerMethod route
                && Arrays.asList(route.getMethod().getParameterTypes()).contains(PageRequest.class);
    }
}
