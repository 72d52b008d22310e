package dev.waybill.dashboard.track;

import dev.waybill.contracts.tracking.TrackedParcel;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.ServiceDown;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.servlet.ModelAndView;

@Controller
class TrackController {
    private static final Pattern TOKEN = Pattern.compile("[0-9a-z]{1,40}");

    /** Strangers from many addresses must not take the threads and connections that the shop works with. */
    private final Semaphore room = new Semaphore(16);

    private final Service delivery;
    private final Visits visits;

    TrackController(Services services, Visits visits) {
        this.delivery = services.delivery();
        this.visits = visits;
    }

    @GetMapping({"/track/", "/track/{token}"})
    ModelAndView show(
            @PathVariable(required = false) @Nullable String token,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (!visits.allow(request.getRemoteAddr())) {
            response.setHeader(HttpHeaders.RETRY_AFTER, String.valueOf(Visits.WINDOW.toSeconds()));
            return sorry(HttpStatus.TOO_MANY_REQUESTS, "Too many requests", "Please try again in a minute.");
        }
        if (token == null || !TOKEN.matcher(token).matches()) {
            return unknown();
        }
        if (!room.tryAcquire()) {
            return unavailable();
        }
        try {
            return delivery.find(Route.to("/tracking/{token}", token), TrackedParcel.class)
                    .map(parcel -> new ModelAndView("track", Map.of("parcel", parcel, "words", new Words())))
                    .orElseGet(TrackController::unknown);
        } finally {
            room.release();
        }
    }

    /** The reason is the shop's business. */
    @ExceptionHandler({ServiceDown.class, Refused.class})
    ModelAndView unavailable() {
        return sorry(HttpStatus.SERVICE_UNAVAILABLE, "Tracking is not available just now", "Please try again later.");
    }

    private static ModelAndView unknown() {
        return sorry(HttpStatus.NOT_FOUND, "This link leads to no parcel", "Check that it is whole, or ask the shop.");
    }

    private static ModelAndView sorry(HttpStatus status, String headline, String advice) {
        return new ModelAndView("track", Map.of("headline", headline, "advice", advice), status);
    }
}
