package dev.waybill.servicekit.audit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One action of an operator.
 *
 * @param actor the user, or else the key's name
 * @param action such as {@code order.cancel}
 * @param subject the id or name of what was acted on
 */
record AuditEntry(
        long id,
        Instant at,
        String actor,
        String keyName,
        String action,
        String subject,
        @Nullable String detail) {}
