package dev.waybill.contracts;

import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** So many units of a product. */
public record ParcelLine(
        @NotBlank @Size(max = 100) String sku, @Min(1) int quantity) {}
