package dev.waybill.dashboard.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfTokenRequestHandler;
import org.springframework.security.web.csrf.DefaultCsrfToken;
import org.springframework.security.web.csrf.XorCsrfTokenRequestAttributeHandler;
import org.springframework.stereotype.Component;

/** CSRF tokens that need no session: a log-in's follows from it, and a stranger's is in a cookie. */
@Component
class FormTokens implements CsrfTokenRepository, CsrfTokenRequestHandler {

    private final CsrfTokenRequestHandler masking = new XorCsrfTokenRequestAttributeHandler();
    private final Cookies cookies;
    private final Seal seal;

    FormTokens(Cookies cookies, Seal seal) {
        this.cookies = cookies;
        this.seal = seal;
    }

    @Override
    public CsrfToken generateToken(HttpServletRequest request) {
        return tokenOf(UUID.randomUUID().toString());
    }

    @Override
    public void saveToken(@Nullable CsrfToken token, HttpServletRequest request, HttpServletResponse response) {
        // The stranger's token outlasts a log-out, for the log-in forms in other tabs.
        if (token != null) {
            cookies.write(Cookies.Kind.FORM_TOKEN, token.getToken(), request, response);
        }
    }

    @Override
    public @Nullable CsrfToken loadToken(HttpServletRequest request) {
        return LogIn.current()
                .map(seal::formTokenOf)
                .or(() -> cookies.read(Cookies.Kind.FORM_TOKEN, request))
                .map(FormTokens::tokenOf)
                .orElse(null);
    }

    @Override
    public void handle(HttpServletRequest request, HttpServletResponse response, Supplier<CsrfToken> token) {
        masking.handle(request, response, token);
    }

    /** A log-in form that was drawn before another tab logged in still has the stranger's token, and is good. */
    @Override
    public @Nullable String resolveCsrfTokenValue(HttpServletRequest request, CsrfToken expected) {
        String given = masking.resolveCsrfTokenValue(request, expected);
        boolean fromAnotherTab = request.getRequestURI().equals(Entrance.PAGE)
                && cookies.read(Cookies.Kind.FORM_TOKEN, request)
                        .filter(strangers -> strangers.equals(given))
                        .isPresent();
        return fromAnotherTab ? expected.getToken() : given;
    }

    private static CsrfToken tokenOf(String value) {
        return new DefaultCsrfToken("X-CSRF-TOKEN", "_csrf", value);
    }
}
