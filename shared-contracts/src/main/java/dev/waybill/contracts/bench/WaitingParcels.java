package dev.waybill.contracts.bench;

/** How many parcels a packer could take now, and how many of those are express. */
public record WaitingParcels(long count, long express) {}
