package dev.waybill.contracts.shipping;

import java.time.Instant;

/** A name that orders ask for and no method has, with the parcels that wait for it. */
public record UnknownMethod(String name, long count, Instant oldestAt) {}
