package dev.waybill.contracts.bench;

import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * Units that go into the box. It has either a code or a line.
 *
 * @param code a product's barcode or SKU, as it was scanned
 * @param line the number of a line, for a check by hand
 * @param quantity by default 1
 */
public record ItemCheck(
        @Size(min = 1, max = 200) @Nullable String code,
        @Min(1) @Nullable Integer line,
        @Min(1) @Nullable Integer quantity) {}
