package dev.waybill.dashboard.access;

import dev.waybill.contracts.people.UserView;
import dev.waybill.dashboard.services.Person;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * A person's stay at the dashboard. Their browser holds it, so the dashboard can restart.
 *
 * @param began the microsecond that tells it from the person's other log-ins
 * @param seenAt roughly when it was last used
 * @param mustChoosePassword whether it was made with a first password, which is good for nothing else
 */
record LogIn(Person person, long began, Instant seenAt, boolean mustChoosePassword) {

    static final String PASSWORD_PAGE = "/password";

    static LogIn begin(Person person, boolean mustChoosePassword, Instant now) {
        return new LogIn(person, ChronoUnit.MICROS.between(Instant.EPOCH, now), now, mustChoosePassword);
    }

    static LogIn of(UserView account, Instant now) {
        return begin(
                new Person(account.name(), account.role(), account.version()),
                account.passwordState() == UserView.PasswordState.FIRST,
                now);
    }

    /** Empty for a stranger. */
    static Optional<LogIn> current() {
        return Optional.ofNullable(SecurityContextHolder.getContext().getAuthentication())
                .flatMap(LogIn::in);
    }

    static Optional<LogIn> in(Authentication user) {
        return user.getCredentials() instanceof LogIn logIn ? Optional.of(logIn) : Optional.empty();
    }

    Authentication asAuthentication() {
        return UsernamePasswordAuthenticationToken.authenticated(
                person,
                this,
                mustChoosePassword
                        ? List.of()
                        : List.of(new SimpleGrantedAuthority(
                                "ROLE_" + person.role().name())));
    }

    LogIn seen(Instant now) {
        return new LogIn(person, began, now, mustChoosePassword);
    }

    /** Takes the place of the person's earlier log-in in this browser, so that their open pages go on working. */
    LogIn continuing(LogIn earlier) {
        return earlier.person.name().equals(person.name())
                ? new LogIn(person, earlier.began, seenAt, mustChoosePassword)
                : this;
    }

    String home() {
        return mustChoosePassword ? PASSWORD_PAGE : person.home();
    }
}
