package dev.waybill.dashboard.access;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** All that is remembered of a visitor is in their browser, so strangers cost the dashboard no memory. */
@Component
class Cookies {

    enum Kind {
        LOG_IN("waybill-log-in-"),
        /** A stranger's CSRF token. */
        FORM_TOKEN("waybill-form-"),
        /** Where a stranger was going. */
        DESTINATION("waybill-next-");

        private final String prefix;

        Kind(String prefix) {
            this.prefix = prefix;
        }
    }

    private final int port;
    private final boolean alwaysSecure;

    Cookies(
            @Value("${server.port}") int port,
            @Value("${server.servlet.session.cookie.secure:false}") boolean alwaysSecure) {
        this.port = port;
        this.alwaysSecure = alwaysSecure;
    }

    Optional<String> read(Kind kind, HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, nameOf(kind)))
                .map(Cookie::getValue)
                .filter(value -> !value.isEmpty());
    }

    /** Null removes it. */
    void write(Kind kind, @Nullable String value, HttpServletRequest request, HttpServletResponse response) {
        var cookie = ResponseCookie.from(nameOf(kind), requireNonNullElse(value, ""))
                .path("/")
                .httpOnly(true)
                .sameSite("Lax")
                .secure(alwaysSecure || request.isSecure())
                .maxAge(value == null ? 0 : -1);
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }

    /** Cookies ignore ports, so two installations on one host would log each other out. */
    private String nameOf(Kind kind) {
        return kind.prefix + port;
    }
}
