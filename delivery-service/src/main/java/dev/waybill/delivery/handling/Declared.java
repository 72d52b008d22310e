package dev.waybill.delivery.handling;

import org.jspecify.annotations.Nullable;

/** What a carrier was asked to price, and under which method. */
public record Declared(@Nullable String method, Parcel parcel) {}
