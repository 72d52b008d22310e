package dev.waybill.dashboard.access;

import dev.waybill.contracts.WireName;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.AuthenticationException;

/** Why somebody is back on the log-in page. */
enum Setback implements WireName {
    WRONG("That name and password do not match."),
    SLOWED("Too many wrong passwords. Wait a minute, then try again."),
    BUSY("Too many people are logging in at once. Try again."),
    DOWN("The order service cannot check your password just now. Try again shortly."),
    EXPIRED("Your session has ended. Log in again.");

    private final String sentence;

    Setback(String sentence) {
        this.sentence = sentence;
    }

    static Optional<Setback> named(@Nullable String name) {
        return Stream.of(values())
                .filter(setback -> setback.wireName().equals(name))
                .findAny();
    }

    String sentence() {
        return sentence;
    }

    String page() {
        return Entrance.PAGE + "?why=" + wireName();
    }

    static final class Met extends AuthenticationException {

        private final Setback setback;

        Met(Setback setback) {
            super(setback.sentence);
            this.setback = setback;
        }

        Setback setback() {
            return setback;
        }
    }
}
