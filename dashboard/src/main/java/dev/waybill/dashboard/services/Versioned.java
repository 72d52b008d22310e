package dev.waybill.dashboard.services;

import org.jspecify.annotations.Nullable;

/**
 * A record as it was read for a form. The form carries the version as {@code data-version}, and is saved through
 * {@link Route#ifUnchanged()}.
 *
 * @param version the reply's {@code ETag}
 */
public record Versioned<T>(T value, @Nullable String version) {}
