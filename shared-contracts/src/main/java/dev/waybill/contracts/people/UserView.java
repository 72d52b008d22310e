package dev.waybill.contracts.people;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A person who may log in to the dashboard.
 *
 * @param password for the first log-in; only in the reply that made it, and not in a repeat of that
 * @param version its {@code ETag}, without the quotes
 */
public record UserView(
        String name,
        PersonRole role,
        PasswordState passwordState,
        Instant createdAt,
        @Nullable Instant lastUsedAt,
        long version,
        @Nullable String password) {

    /** Whether a person can log in. */
    public enum PasswordState implements WireName {
        /** Made by Waybill, and good only for choosing another. */
        FIRST,
        CHOSEN,
        /** It was set after the backup from which the database was restored, so it must be reset. */
        LOST
    }

    public UserView showing(String secret) {
        return new UserView(name, role, passwordState, createdAt, lastUsedAt, version, secret);
    }

    @Override
    public String toString() {
        return name;
    }
}
