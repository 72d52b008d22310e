package dev.waybill.dashboard.access;

import dev.waybill.dashboard.page.Htmx;
import dev.waybill.dashboard.services.Person;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.authentication.ProviderManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.security.web.savedrequest.HttpSessionRequestCache;
import org.springframework.security.web.savedrequest.RequestCache;

/** Any user may read. Whatever is not a GET takes an admin, so a new route cannot forget to ask for one. */
@Configuration
class AccessConfiguration {

    private static final String LOGIN = "/login";
    private static final String CONTENT_POLICY =
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    /** The only one, so a wrong password is not offered to a parent and counted twice. */
    @Bean
    AuthenticationManager authenticationManager(PasswordCheck passwords) {
        return new ProviderManager(passwords);
    }

    @Bean
    SecurityFilterChain access(HttpSecurity http, AuthenticationManager users) {
        return http.authenticationManager(users)
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(LOGIN, "/assets/**", "/webjars/**", "/actuator/health/**")
                        .permitAll()
                        .requestMatchers(HttpMethod.GET, "/track/**")
                        .permitAll()
                        .requestMatchers("/bench/**")
                        .hasAnyRole("ADMIN", "PACKER")
                        .requestMatchers("/round/**")
                        .hasAnyRole("ADMIN", "DRIVER")
                        .requestMatchers(HttpMethod.GET)
                        .hasAnyRole("ADMIN", "VIEWER")
                        .anyRequest()
                        .hasRole("ADMIN"))
                .formLogin(form -> form.loginPage(LOGIN)
                        .failureHandler((request, response, failure) -> response.sendRedirect(
                                LOGIN + (failure instanceof LockedException ? "?why=slowed" : "?why=wrong"))))
                .logout(logout -> logout.logoutSuccessUrl(LOGIN))
                .requestCache(cache -> cache.requestCache(pagesOnly()))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(
                                (request, response, failure) -> askToLogIn(request, response, LOGIN))
                        .accessDeniedHandler(AccessConfiguration::deny))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)))
                .build();
    }

    /** After logging in, a user is taken to the page that they asked for, and never to a fragment or an icon. */
    @SuppressWarnings("NullAway") // Null is the documented way to keep "?continue" out of that URL.
    private static RequestCache pagesOnly() {
        var cache = new HttpSessionRequestCache();
        cache.setMatchingRequestParameterName(null);
        cache.setRequestMatcher(request -> request.getMethod().equals("GET")
                && !Htmx.sent(request)
                && String.valueOf(request.getHeader(HttpHeaders.ACCEPT)).contains(MediaType.TEXT_HTML_VALUE));
        return cache;
    }

    private static void deny(HttpServletRequest request, HttpServletResponse response, AccessDeniedException denial)
            throws IOException {
        if (denial instanceof CsrfException
                && SecurityContextHolder.getContext().getAuthentication() == null) {
            askToLogIn(request, response, LOGIN + "?why=expired");
        } else if (request.getRequestURI().equals("/") && Person.current().isPresent()) {
            response.sendRedirect(Person.current().orElseThrow().home());
        } else {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
        }
    }

    private static void askToLogIn(HttpServletRequest request, HttpServletResponse response, String page)
            throws IOException {
        if (Htmx.sent(request)) {
            response.setHeader(Htmx.REFRESH, "true");
        } else {
            response.sendRedirect(page);
        }
    }
}
