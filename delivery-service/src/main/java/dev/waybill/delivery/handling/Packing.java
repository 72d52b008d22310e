package dev.waybill.delivery.handling;

import java.time.Instant;

/** A parcel as a person has packed and weighed it. */
public record Packing(Parcel parcel, Instant at) {}
