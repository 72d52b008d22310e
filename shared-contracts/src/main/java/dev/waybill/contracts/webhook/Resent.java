package dev.waybill.contracts.webhook;

/** How many deliveries are sent again. */
public record Resent(long count) {}
