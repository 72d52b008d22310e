package dev.waybill.contracts.imports;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An import. The counts are of orders or of products; in a dry run, of what would have happened.
 *
 * @param percent of the orders or products that have been dealt with
 * @param readAs the layout in words, or the name of the column match that was used
 * @param sheet of a workbook
 * @param rows that hold data; it grows while the file is read
 * @param updated products that were changed
 * @param duplicate those that were here already, with the same content
 * @param ignoredColumns columns whose names mean nothing to Waybill; not listed for a store's export
 * @param warning why an import that is done may not have done what was meant
 * @param rejectedRowsKept whether the rejected rows can be downloaded
 * @param error why it failed
 */
public record ImportSummary(
        UUID id,
        Status status,
        Phase phase,
        int percent,
        @Nullable ImportLayout layout,
        @Nullable String readAs,
        @Nullable String fileName,
        @Nullable String sheet,
        boolean dryRun,
        boolean createProducts,
        boolean cashOnDelivery,
        @Nullable String currency,
        int rows,
        int created,
        int updated,
        int duplicate,
        int skipped,
        int rejected,
        List<String> ignoredColumns,
        @Nullable String warning,
        boolean rejectedRowsKept,
        @Nullable String error,
        String createdBy,
        Instant createdAt,
        @Nullable Instant finishedAt) {

    public enum Status implements WireName {
        RUNNING,
        DONE,
        FAILED
    }

    /** An import goes through these in order, and can end from any. Nothing is imported before the whole file has been read. */
    public enum Phase implements WireName {
        QUEUED,
        READING,
        IMPORTING,
        ENDED
    }

    public boolean running() {
        return status == Status.RUNNING;
    }
}
