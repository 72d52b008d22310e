package dev.waybill.contracts.audit;

import dev.waybill.contracts.WireName;
import org.jspecify.annotations.Nullable;

/**
 * One value that an action changed. All three texts are for people to read.
 *
 * @param from null if there was none, or if it is withheld
 * @param to likewise
 * @param withheld why neither value is given
 */
public record AuditChange(
        String what,
        @Nullable String from,
        @Nullable String to,
        @Nullable Withheld withheld) {

    public enum Withheld implements WireName {
        /** It was never written down. */
        SECRET,
        /** It went with the customer's other details. */
        ERASED
    }
}
