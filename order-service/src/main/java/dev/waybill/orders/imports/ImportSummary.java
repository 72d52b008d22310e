package dev.waybill.orders.imports;

import dev.waybill.contracts.WireName;
import dev.waybill.orders.imports.layout.Layout;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An import, as the API shows it. The counts are of orders or of products; in a dry run, of what would have happened.
 *
 * @param percent of the orders or products that have been dealt with
 * @param rows that hold data; it grows while the file is read
 * @param updated products that were changed
 * @param duplicate those that were here already, with the same content
 * @param ignoredColumns columns whose names mean nothing to Waybill; not listed for Shopify
 * @param error why it failed
 */
@Schema(name = "Import")
record ImportSummary(
        UUID id,
        Status status,
        Phase phase,
        int percent,
        @Nullable Layout layout,
        @Nullable String fileName,
        boolean dryRun,
        boolean createProducts,
        @Nullable String currency,
        int rows,
        int created,
        int updated,
        int duplicate,
        int skipped,
        int rejected,
        List<String> ignoredColumns,
        @Nullable String error,
        String createdBy,
        Instant createdAt,
        @Nullable Instant finishedAt) {

    enum Status implements WireName {
        RUNNING,
        DONE,
        FAILED
    }
}
