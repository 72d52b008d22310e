package dev.waybill.servicekit.accounts;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.commit.Versions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A person or an API key. The role and the password each have a version of their own, so that a change to one never
 * brings an old value of the other back.
 *
 * @param created the version at which it was made, which tells it from an earlier account of the same name
 * @param secretVersion that of a person's password
 * @param sha256 of a key
 */
public record Account(
        Kind kind,
        String name,
        long created,
        Role role,
        long roleVersion,
        long secretVersion,
        @Nullable String sha256,
        boolean removed) {

    public enum Kind implements WireName {
        USER,
        KEY
    }

    /** Names are compared without regard to case. */
    public record Id(Kind kind, String name) {

        public Id {
            name = name.toLowerCase(Locale.ROOT);
        }
    }

    public static Account user(String name, Role role, long version) {
        return new Account(Kind.USER, name, version, role, version, version, null, false);
    }

    public static Account key(String name, Role role, String sha256, long version) {
        return new Account(Kind.KEY, name, version, role, version, version, sha256, false);
    }

    public Id id() {
        return new Id(kind, name);
    }

    public Instant createdAt() {
        return Instant.EPOCH.plus(created, ChronoUnit.MICROS);
    }

    /** Grows with each new role and each new password. A log-in from before it has ended. */
    public long version() {
        return Math.max(roleVersion, secretVersion);
    }

    public Account withRole(Role other, Instant now) {
        return new Account(kind, name, created, other, Versions.next(version(), now), secretVersion, sha256, removed);
    }

    public Account withNewSecret(Instant now) {
        return new Account(kind, name, created, role, roleVersion, Versions.next(version(), now), sha256, removed);
    }

    public Account asRemoved() {
        return new Account(kind, name, created, role, roleVersion, secretVersion, sha256, true);
    }

    /** What two copies know between them. Neither their order nor a repeat changes it, and a removal always holds. */
    Account merge(Account other) {
        if (created != other.created) {
            return created > other.created ? this : other;
        }
        Account latestRole = Stream.of(this, other)
                .max(Comparator.comparingLong(Account::roleVersion).thenComparing(Account::role))
                .orElseThrow();
        return new Account(
                kind,
                name,
                created,
                latestRole.role,
                latestRole.roleVersion,
                Math.max(secretVersion, other.secretVersion),
                sha256,
                removed || other.removed);
    }
}
