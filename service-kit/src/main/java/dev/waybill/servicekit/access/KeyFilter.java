package dev.waybill.servicekit.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.problem.RefusingFilter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import tools.jackson.databind.json.JsonMapper;

/** Asks for a key before a body is read. Callbacks prove themselves with signatures instead. */
@Component
@Order(0)
class KeyFilter extends RefusingFilter {

    private static final String BEARER = "Bearer ";
    private static final String USER_HEADER = "Waybill-User";
    private static final List<String> OPEN_PREFIXES =
            List.of("/actuator/health", "/callbacks/", "/swagger-ui", "/v3/api-docs");

    /** Keys are long and random, so a fast hash protects them, and the look-up's timing tells nothing about one. */
    private final Map<String, Map.Entry<String, ApiKeySettings.Key>> keysByHash = new HashMap<>();

    private final Directory directory;

    KeyFilter(ApiKeySettings settings, Directory directory, JsonMapper json) {
        super(json);
        this.directory = directory;
        settings.keys().forEach((name, key) -> {
            var twin = keysByHash.put(key.sha256().toLowerCase(Locale.ROOT), Map.entry(name, key));
            if (twin != null) {
                throw new IllegalArgumentException(
                        "The keys %s and %s have the same hash".formatted(twin.getKey(), name));
            }
        });
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = request.getRequestURI();
        return path.equals("/") || OPEN_PREFIXES.stream().anyMatch(path::startsWith);
    }

    @Override
    protected void filter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        request.setAttribute(Caller.ATTRIBUTE, identify(request));
        chain.doFilter(request, response);
    }

    private Caller identify(HttpServletRequest request) {
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (authorization == null || !StringUtils.startsWithIgnoreCase(authorization, BEARER)) {
            throw unauthorized("Send an API key in the header Authorization: Bearer KEY.");
        }
        var named = keysByHash.get(
                Sha256.hex(authorization.substring(BEARER.length()).strip().getBytes(UTF_8)));
        if (named == null) {
            throw unauthorized("The API key is not known.");
        }
        String user = request.getHeader(USER_HEADER);
        if (user != null && !named.getValue().namesUsers()) {
            throw Refusal.of(HttpStatus.FORBIDDEN, "forbidden", "This key may not send " + USER_HEADER + ".");
        }
        Role role = named.getValue().role();
        if (user != null && role == Role.ADMIN) {
            String said = request.getHeader("Waybill-Role");
            role = said != null
                    ? WireName.parse(Role.class, said)
                    : directory
                            .roster()
                            .find(Account.Kind.USER, user)
                            .map(Account::role)
                            .orElse(role);
        }
        return new Caller(named.getKey(), role, user);
    }

    private static Refusal unauthorized(String detail) {
        return Refusal.of(HttpStatus.UNAUTHORIZED, "unauthorized", detail);
    }
}
