package dev.waybill.dashboard.access;

import dev.waybill.contracts.people.PersonRole;
import dev.waybill.dashboard.services.Person;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/** Who may log in without a stored account, also while the order service is down. There is no default user. */
@Validated
@ConfigurationProperties("waybill.dashboard")
public record UserSettings(
        @NotEmpty(message = "must hold a user: set waybill.dashboard.users.NAME.role and .password-hash")
        Map<@Pattern(regexp = "[\\w.@-]{1,64}", message = "must be letters, digits and . _ @ -") String, @Valid Account>
                users) {

    private static final String BCRYPT_PREFIX = "{bcrypt}";

    /** By name. */
    public List<Person> people() {
        return users.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(user -> new Person(user.getKey(), user.getValue().role(), null))
                .toList();
    }

    Optional<Map.Entry<String, Account>> find(String name) {
        return users.entrySet().stream()
                .filter(user -> user.getKey().equalsIgnoreCase(name))
                .findFirst();
    }

    record Account(@NotNull PersonRole role, @NotNull String passwordHash) {

        /** Checked by hand, because a constraint's message would print a password that was put here by mistake. */
        String bcrypt(String name) {
            String hash = passwordHash.startsWith(BCRYPT_PREFIX)
                    ? passwordHash.substring(BCRYPT_PREFIX.length())
                    : passwordHash;
            if (!hash.matches("\\$2[aby]\\$\\d\\d\\$[./A-Za-z0-9]{53}")) {
                throw new IllegalArgumentException(
                        "waybill.dashboard.users." + name + ".password-hash is not a bcrypt hash");
            }
            return hash;
        }
    }
}
