package dev.waybill.contracts.shipping;

import org.jspecify.annotations.Nullable;

/**
 * The shop's address.
 *
 * @param address null if neither a person nor the settings have given one
 * @param version its {@code ETag}, without the quotes; 0 while the settings hold
 */
public record ShipFromView(@Nullable ShipFrom address, long version) {}
