package dev.waybill.dashboard.imports;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One file's import, or its dry run. The counts are of orders, or of products in a file of products. */
record Import(
        UUID id,
        String status,
        String phase,
        int percent,
        @Nullable String layout,
        @Nullable String fileName,
        boolean dryRun,
        long rows,
        long created,
        long updated,
        long duplicate,
        long skipped,
        long rejected,
        List<String> ignoredColumns,
        @Nullable String error,
        String createdBy,
        Instant createdAt) {

    /** Why a row was skipped or rejected. */
    record RowProblem(
            long row, @Nullable String column, @Nullable String reference, String outcome, String reason) {}

    public boolean running() {
        return status.equals("running");
    }

    public String name() {
        return requireNonNullElse(fileName, "Unnamed file");
    }
}
