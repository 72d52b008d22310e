package dev.waybill.contracts.people;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;

/** An API key to make. */
public record NewKey(
        @NotNull @Pattern(regexp = Names.PATTERN, message = Names.RULE)
        String name,

        @NotNull KeyRole role) {}
