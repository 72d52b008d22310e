package dev.waybill.orders.imports;

import dev.waybill.orders.imports.layout.Header;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An import that has not ended, as its job needs it.
 *
 * @param header null until the file has been read
 * @param rows how many are staged
 * @param itemsDone the items up to this number have been applied
 */
record RunningImport(
        UUID id,
        ImportOptions options,
        String createdBy,
        @Nullable Header header,
        int rows,
        int items,
        int itemsDone) {}
