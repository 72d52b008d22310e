package dev.waybill.dashboard.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/** What every page knows of its request: who asks, and for which URL. */
record Frame(HttpServletRequest request) {

    public String user() {
        return request.getRemoteUser();
    }

    /** Whether the user may open the pages of the menu. */
    public boolean office() {
        return request.isUserInRole("ADMIN") || request.isUserInRole("VIEWER");
    }

    /** Whether asking again would change nothing. */
    public boolean reads() {
        return request.getMethod().equals("GET");
    }

    /** The first segment of the path, which the menu marks. */
    public String section() {
        return request.getRequestURI().split("/", -1)[1];
    }

    public @Nullable Notice notice() {
        HttpSession session = request.getSession(false);
        return Htmx.sent(request) || session == null ? null : Notices.take(session);
    }

    /** The value of a parameter in the URL, or an empty string. */
    public String query(String name) {
        return requireNonNullElse(request.getParameter(name), "");
    }

    /** The first page of this list with one parameter changed. An empty value removes it. */
    public String with(String name, String value) {
        var url = UriComponentsBuilder.fromPath(request.getRequestURI())
                .query(request.getQueryString())
                .replaceQueryParam("cursor")
                .replaceQueryParam(name);
        return (value.isEmpty() ? url : url.queryParam(name, UriUtils.encode(value, UTF_8)))
                .build()
                .toUriString();
    }
}
