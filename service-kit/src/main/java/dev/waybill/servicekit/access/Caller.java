package dev.waybill.servicekit.access;

import org.jspecify.annotations.Nullable;

/**
 * Whose key a request carries. A route gets it by declaring a parameter of this type.
 *
 * @param name the key's name
 * @param user the person for whom the key acts, if it may name one and did
 */
public record Caller(String name, Role role, @Nullable String user) {

    public static final String ATTRIBUTE = Caller.class.getName();

    /** Who to hold to account. */
    public String actor() {
        return user != null ? user : name;
    }
}
