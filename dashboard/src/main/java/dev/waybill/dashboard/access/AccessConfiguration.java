package dev.waybill.dashboard.access;

import jakarta.servlet.DispatcherType;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.context.SecurityContextHolderFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/**
 * Who may go where. A packer and a driver have one path each. Elsewhere a viewer may read, and whatever is not a GET
 * takes an admin, so a new route cannot forget to ask for one.
 */
@Configuration
class AccessConfiguration {

    private static final String CONTENT_POLICY =
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private static final RequestMatcher OPEN =
            new OrRequestMatcher(Stream.of("/assets/**", "/webjars/**", "/actuator/health/**")
                    .<RequestMatcher>map(PathPatternRequestMatcher::pathPattern)
                    .toList());

    @Bean
    SecurityFilterChain access(
            HttpSecurity http, PasswordCheck passwords, LogIns logIns, FormTokens tokens, Entrance entrance) {
        return http.authenticationManager(passwords)
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(OPEN)
                        .permitAll()
                        .requestMatchers(Entrance.PAGE)
                        .permitAll()
                        .requestMatchers(LogIn.PASSWORD_PAGE)
                        .authenticated()
                        .requestMatchers("/bench/**")
                        .hasAnyRole("ADMIN", "PACKER")
                        .requestMatchers("/round/**")
                        .hasAnyRole("ADMIN", "DRIVER")
                        .requestMatchers("/people/**", "/keys/**")
                        .hasRole("ADMIN")
                        .requestMatchers(HttpMethod.GET)
                        .hasAnyRole("ADMIN", "VIEWER")
                        .anyRequest()
                        .hasRole("ADMIN"))
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .securityContext(
                        context -> context.securityContextRepository(new RequestAttributeSecurityContextRepository()))
                .addFilterAfter(new LogInFilter(logIns, OPEN), SecurityContextHolderFilter.class)
                .csrf(csrf -> csrf.csrfTokenRepository(tokens).csrfTokenRequestHandler(tokens))
                .formLogin(form -> form.loginPage(Entrance.PAGE)
                        .securityContextRepository(new RequestAttributeSecurityContextRepository())
                        .successHandler(entrance::admit)
                        .failureHandler((request, response, failure) -> entrance.turnAway(response, failure)))
                .logout(logout -> logout.logoutSuccessUrl(Entrance.PAGE)
                        .addLogoutHandler((request, response, user) ->
                                LogIn.current().ifPresent(logIn -> logIns.end(logIn, request, response))))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(
                                (request, response, failure) -> entrance.askToLogIn(request, response))
                        .accessDeniedHandler(entrance::deny))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)))
                .build();
    }
}
