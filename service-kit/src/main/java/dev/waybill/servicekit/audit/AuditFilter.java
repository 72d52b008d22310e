package dev.waybill.servicekit.audit;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which entries to list. All that is given must match. */
record AuditFilter(
        @Nullable String subject,
        @Nullable String actor,
        @Nullable List<String> kinds,
        @Nullable Instant since,
        @Nullable Instant until,
        @Nullable Long belowId) {}
