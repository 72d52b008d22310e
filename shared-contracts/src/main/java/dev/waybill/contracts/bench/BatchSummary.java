package dev.waybill.contracts.bench;

import java.time.Instant;

/** A batch in a list. It is {@code open} until its packer takes the next one, or it is given back. */
public record BatchSummary(long number, String packer, Instant takenAt, boolean open, int parcels) {}
