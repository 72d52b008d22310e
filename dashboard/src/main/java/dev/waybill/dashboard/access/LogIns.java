package dev.waybill.dashboard.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waybill.dashboard.services.LogInCalls;
import dev.waybill.dashboard.services.Person;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Begins, recognises and ends log-ins. */
@Component
class LogIns {

    private static final Duration RENEWED_AFTER = Duration.ofMinutes(1);

    private record Id(Person person, long began) {}

    private final Cookies cookies;
    private final Seal seal;
    private final LogInCalls services;
    private final Duration longestIdle;

    /** For when neither service answers, or heard of a log-out. */
    private final Cache<Id, Boolean> endedHere;

    LogIns(
            Cookies cookies,
            Seal seal,
            LogInCalls services,
            @Value("${server.servlet.session.timeout}") Duration longestIdle) {
        this.cookies = cookies;
        this.seal = seal;
        this.services = services;
        this.longestIdle = longestIdle;
        this.endedHere = Caffeine.newBuilder()
                .maximumSize(10_000)
                .expireAfterWrite(longestIdle)
                .build();
    }

    /** What the request's cookie shows, without asking a service. */
    Optional<LogIn> claimedBy(HttpServletRequest request) {
        return cookies.read(Cookies.Kind.LOG_IN, request)
                .flatMap(seal::open)
                .filter(logIn -> Instant.now().isBefore(logIn.seenAt().plus(longestIdle)))
                .filter(logIn -> endedHere.getIfPresent(idOf(logIn)) == null);
    }

    /** Asked afresh for each request, so that a removal holds at once. */
    Optional<LogIn> recognise(HttpServletRequest request, HttpServletResponse response) {
        Optional<LogIn> standing = claimedBy(request).filter(logIn -> !hasEnded(logIn));
        Instant now = Instant.now();
        standing.filter(logIn -> now.isAfter(logIn.seenAt().plus(RENEWED_AFTER)))
                .ifPresent(logIn -> keep(logIn.seen(now), request, response));
        return standing;
    }

    /** The servlet's session holds notices, which the browser's next user must not get. */
    void begin(LogIn logIn, HttpServletRequest request, HttpServletResponse response) {
        Optional.ofNullable(request.getSession(false)).ifPresent(HttpSession::invalidate);
        keep(logIn, request, response);
    }

    void keep(LogIn logIn, HttpServletRequest request, HttpServletResponse response) {
        cookies.write(Cookies.Kind.LOG_IN, seal.close(logIn), request, response);
    }

    void end(LogIn logIn, HttpServletRequest request, HttpServletResponse response) {
        endedHere.put(idOf(logIn), true);
        cookies.write(Cookies.Kind.LOG_IN, null, request, response);
        services.end(logIn.person(), logIn.began());
    }

    private boolean hasEnded(LogIn logIn) {
        boolean ended = services.hasEnded(logIn.person(), logIn.began());
        if (ended) {
            endedHere.put(idOf(logIn), true);
        }
        return ended;
    }

    private static Id idOf(LogIn logIn) {
        return new Id(logIn.person(), logIn.began());
    }
}
