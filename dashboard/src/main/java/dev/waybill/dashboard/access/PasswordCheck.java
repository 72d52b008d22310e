package dev.waybill.dashboard.access;

import dev.waybill.contracts.people.LogInAttempt;
import dev.waybill.contracts.people.Names;
import dev.waybill.dashboard.services.LogInCalls;
import dev.waybill.dashboard.services.Person;
import dev.waybill.dashboard.services.ServiceDown;
import java.time.Instant;
import java.util.Optional;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.core.Authentication;
import org.springframework.security.crypto.bcrypt.BCrypt;
import org.springframework.security.web.authentication.WebAuthenticationDetails;
import org.springframework.stereotype.Component;

/** Checks a password against the settings or else the order service, as fast as {@link Guesses} allows. */
@Component
class PasswordCheck implements AuthenticationManager {

    private static final int LONGEST_PASSWORD = 1000;

    private final Guesses guesses = new Guesses();
    private final UserSettings settings;
    private final LogInCalls orderService;

    // Apart, so that an order service that hangs does not keep out the users of the settings.
    private final Turnstile forConfigured = new Turnstile();
    private final Turnstile forStored = new Turnstile();

    PasswordCheck(UserSettings settings, LogInCalls orderService) {
        settings.users().forEach((name, account) -> account.bcrypt(name));
        this.settings = settings;
        this.orderService = orderService;
    }

    @Override
    public Authentication authenticate(Authentication attempt) {
        String address = attempt.getDetails() instanceof WebAuthenticationDetails web ? web.getRemoteAddress() : "";
        LogIn logIn = check(attempt.getName(), String.valueOf(attempt.getCredentials()), address);
        return LogIn.current().map(logIn::continuing).orElse(logIn).asAuthentication();
    }

    /** Throws {@link Setback.Met}. */
    LogIn check(String name, String password, String address) {
        if (!guesses.allow(name, address, Instant.now())) {
            throw new Setback.Met(Setback.SLOWED);
        }
        LogIn logIn = settings.find(name)
                .map(user -> forConfigured.pass(() -> configured(user.getKey(), user.getValue(), password)))
                .orElseGet(() -> forStored.pass(() -> stored(name, password)))
                .orElseThrow(() -> new Setback.Met(Setback.WRONG));
        guesses.forgive(name, address);
        return logIn;
    }

    private static Optional<LogIn> configured(String name, UserSettings.Account account, String password) {
        return BCrypt.checkpw(password, account.bcrypt(name))
                ? Optional.of(LogIn.begin(
                        new Person(name, account.role(), null), /* mustChoosePassword= */ false, Instant.now()))
                : Optional.empty();
    }

    private Optional<LogIn> stored(String name, String password) {
        if (!name.matches(Names.PATTERN) || password.length() > LONGEST_PASSWORD) {
            return Optional.empty();
        }
        try {
            return orderService
                    .check(new LogInAttempt(name, password))
                    .map(account -> LogIn.of(account, Instant.now()));
        } catch (ServiceDown down) {
            throw new Setback.Met(Setback.DOWN);
        }
    }
}
