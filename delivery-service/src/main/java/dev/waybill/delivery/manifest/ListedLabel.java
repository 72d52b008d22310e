package dev.waybill.delivery.manifest;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A label on a manifest.
 *
 * @param reference the carrier's id of its booking; null for the own fleet
 * @param live whether it is still its shipment's label, and not being voided
 */
public record ListedLabel(
        UUID shipmentId, String trackingCode, @Nullable String reference, boolean live) {}
