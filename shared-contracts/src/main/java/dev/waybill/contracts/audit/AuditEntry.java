package dev.waybill.contracts.audit;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One action of an operator.
 *
 * @param actor the user, or else the key's name
 * @param action such as {@code order.cancel}; its kind is the part before the dot
 * @param subject the id or name of what was acted on
 * @param subjectName what people called the subject at the time, where that is not its id
 */
public record AuditEntry(
        long id,
        Instant at,
        String actor,
        String keyName,
        String action,
        String subject,
        @Nullable String subjectName,
        @Nullable String detail,
        List<AuditChange> changes) {

    /** Release 1 gave no changes. */
    public AuditEntry {
        changes = requireNonNullElse(changes, List.of());
    }
}
