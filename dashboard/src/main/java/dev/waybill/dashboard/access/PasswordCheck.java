package dev.waybill.dashboard.access;

import dev.waybill.contracts.people.PersonRole;
import dev.waybill.dashboard.services.Person;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.authentication.dao.DaoAuthenticationProvider;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetails;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.provisioning.InMemoryUserDetailsManager;
import org.springframework.security.web.authentication.WebAuthenticationDetails;
import org.springframework.stereotype.Component;

/** Checks a password against the configured users, as fast as {@link Guesses} allows. */
@Component
class PasswordCheck implements AuthenticationProvider {

    private final Guesses guesses = new Guesses();
    private final DaoAuthenticationProvider passwords;

    PasswordCheck(UserSettings settings) {
        List<UserDetails> users = new ArrayList<>();
        settings.users()
                .forEach((name, account) -> users.add(User.withUsername(name)
                        .password(account.bcrypt(name))
                        .roles(account.role().name())
                        .build()));
        passwords = new DaoAuthenticationProvider(new InMemoryUserDetailsManager(users));
        passwords.setPasswordEncoder(new BCryptPasswordEncoder());
    }

    @Override
    public @Nullable Authentication authenticate(Authentication attempt) {
        String address = attempt.getDetails() instanceof WebAuthenticationDetails web ? web.getRemoteAddress() : "";
        if (!guesses.allow(attempt.getName(), address, Instant.now())) {
            throw new LockedException("Too many wrong passwords");
        }
        Authentication user = passwords.authenticate(attempt);
        guesses.forgive(attempt.getName(), address);
        var role = user.getAuthorities().iterator().next().getAuthority();
        var person = new Person(
                user.getName(), PersonRole.valueOf(String.valueOf(role).substring("ROLE_".length())));
        return UsernamePasswordAuthenticationToken.authenticated(person, null, user.getAuthorities());
    }

    @Override
    public boolean supports(Class<?> type) {
        return passwords.supports(type);
    }
}
