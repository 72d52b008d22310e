package dev.waybill.contracts.shipping;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** Makes {@code name} an alias of {@code method}. */
public record MethodMapping(
        @NotBlank @Size(max = 200) String name,
        @NotBlank @Size(max = 100) String method) {}
