package dev.waybill.contracts;

import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

/**
 * Units of a return that have come in.
 *
 * @param restock whether they can be sold again
 */
public record ReceivedLine(
        @NotBlank @Size(max = 100) String sku,
        @Min(0) int quantity,
        @NotNull Boolean restock) {}
