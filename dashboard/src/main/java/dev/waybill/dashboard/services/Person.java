package dev.waybill.dashboard.services;

import dev.waybill.contracts.people.PersonRole;
import java.security.Principal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * Who is logged in. The services are told all of it, and allow only what the role does.
 *
 * @param version that of their stored account when they logged in; null for a user of the settings
 */
public record Person(String name, PersonRole role, @Nullable Long version) implements Principal {

    /** Empty for a stranger, as on the log-in page and the customer's. */
    public static Optional<Person> current() {
        return Optional.ofNullable(SecurityContextHolder.getContext().getAuthentication())
                .map(user -> user.getPrincipal() instanceof Person person ? person : null);
    }

    @Override
    public String getName() {
        return name;
    }

    /** The page on which their work starts. */
    public String home() {
        return switch (role) {
            case ADMIN, VIEWER -> "/";
            case PACKER -> "/bench";
            case DRIVER -> "/round";
        };
    }

    static void nameIn(HttpHeaders call) {
        current().ifPresent(person -> {
            call.set("Waybill-User", person.name);
            call.set("Waybill-Role", person.role.wireName());
            if (person.version != null) {
                call.set("Waybill-User-Version", person.version.toString());
            }
        });
    }

    static boolean isRestricted() {
        return current().filter(person -> person.role != PersonRole.ADMIN).isPresent();
    }
}
