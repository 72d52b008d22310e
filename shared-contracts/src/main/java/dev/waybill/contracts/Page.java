package dev.waybill.contracts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next the {@code cursor} of the following page, or null on the last
 */
public record Page<T>(List<T> items, @Nullable String next) {}
