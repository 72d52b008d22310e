package dev.waybill.dashboard.services;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A count of things that wait. There may be more if it is capped. */
public record Waiting(long count, boolean capped, @Nullable Instant oldestAt) {}
