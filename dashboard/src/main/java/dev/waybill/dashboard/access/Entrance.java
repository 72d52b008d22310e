package dev.waybill.dashboard.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.dashboard.page.Htmx;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.AuthenticationException;
import org.springframework.stereotype.Component;

/** Where people are sent: to the log-in page, on from it, and away from what is not theirs. */
@Component
class Entrance {

    static final String PAGE = "/login";

    private static final int LONGEST_DESTINATION = 1000;

    private final Cookies cookies;
    private final LogIns logIns;

    Entrance(Cookies cookies, LogIns logIns) {
        this.cookies = cookies;
        this.logIns = logIns;
    }

    /** Afterwards they are taken to the page that they asked for, and never to a fragment or an icon. */
    void askToLogIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String destination = request.getRequestURI()
                + Optional.ofNullable(request.getQueryString())
                        .map(query -> "?" + query)
                        .orElse("");
        if (asksForAPage(request) && destination.length() <= LONGEST_DESTINATION) {
            cookies.write(Cookies.Kind.DESTINATION, URLEncoder.encode(destination, UTF_8), request, response);
        }
        sendTo(PAGE, request, response);
    }

    void admit(HttpServletRequest request, HttpServletResponse response, Authentication user) throws IOException {
        LogIn logIn = LogIn.in(user).orElseThrow();
        logIns.begin(logIn, request, response);
        String destination = cookies.read(Cookies.Kind.DESTINATION, request)
                .filter(encoded -> encoded.matches("%2F[a-z]([\\w.*+-]++|%\\p{XDigit}{2})*+"))
                .map(encoded -> URLDecoder.decode(encoded, UTF_8))
                .filter(path -> path.startsWith(logIn.home()))
                .orElseGet(logIn::home);
        cookies.write(Cookies.Kind.DESTINATION, null, request, response);
        response.sendRedirect(destination);
    }

    void turnAway(HttpServletResponse response, AuthenticationException failure) throws IOException {
        Setback why = failure instanceof Setback.Met met ? met.setback() : Setback.WRONG;
        response.sendRedirect(why.page());
    }

    void deny(HttpServletRequest request, HttpServletResponse response, AccessDeniedException denial)
            throws IOException {
        LogIn logIn = LogIn.current().orElse(null);
        if (logIn == null || request.getRequestURI().equals(PAGE)) {
            sendTo(Setback.EXPIRED.page(), request, response);
        } else if (request.getMethod().equals("GET")
                && (logIn.mustChoosePassword() || request.getRequestURI().equals("/"))) {
            sendTo(logIn.home(), request, response);
        } else {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
        }
    }

    private static boolean asksForAPage(HttpServletRequest request) {
        return request.getMethod().equals("GET")
                && !Htmx.sent(request)
                && String.valueOf(request.getHeader(HttpHeaders.ACCEPT)).contains(MediaType.TEXT_HTML_VALUE);
    }

    private static void sendTo(String page, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (Htmx.sent(request)) {
            response.setHeader(Htmx.REFRESH, "true");
        } else {
            response.sendRedirect(page);
        }
    }
}
