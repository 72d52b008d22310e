package dev.waybill.contracts.people;

import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/**
 * A person's new role.
 *
 * @param name optional, and never another than the path's
 */
public record UserChange(@Nullable String name, @NotNull PersonRole role) {}
