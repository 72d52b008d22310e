package dev.waybill.servicekit.access;

import jakarta.servlet.ServletRequest;
import org.jspecify.annotations.Nullable;

/**
 * Whose key a request carries. A route gets it by declaring a parameter of this type.
 *
 * @param name the key's name
 * @param role the person's, if an admin key acts for one, and else the key's
 * @param user the person for whom the key acts, if it may name one and did
 */
public record Caller(String name, Role role, @Nullable String user) {

    public static final String ATTRIBUTE = Caller.class.getName();

    /** False on the routes that take no key. */
    public static boolean isKnown(ServletRequest request) {
        return request.getAttribute(ATTRIBUTE) != null;
    }

    /** Who to hold to account. */
    public String actor() {
        return user != null ? user : name;
    }
}
