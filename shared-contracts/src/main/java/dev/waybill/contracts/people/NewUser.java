package dev.waybill.contracts.people;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;

/** A person to add. */
public record NewUser(
        @NotNull @Pattern(regexp = Names.PATTERN, message = Names.RULE)
        String name,

        @NotNull PersonRole role) {}
