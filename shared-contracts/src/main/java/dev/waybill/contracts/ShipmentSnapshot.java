package dev.waybill.contracts;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a shipment, as the delivery service reports it.
 *
 * <p>One that has applied a cancel is {@code voiding} or {@code voided}. Any other status says that the cancel failed.
 *
 * @param version grows with each change; a receiver applies only a newer one
 * @param orderVersion the newest version of the order that delivery has applied
 * @param attention why a person is needed, in plain words that name the fix
 * @param shipTo once the parcel has left, the address that it left with
 * @param leftAt when the parcel left the shop; set once
 * @param returnedAt when it was back at the shop; set once
 */
public record ShipmentSnapshot(
        UUID id,
        long version,
        UUID orderId,
        long orderVersion,
        ShipmentStatus status,
        @Nullable String attention,
        @Nullable String carrier,
        @Nullable String trackingCode,
        Address shipTo,
        @Nullable Instant leftAt,
        @Nullable Instant returnedAt) {

    /** The routing key of every shipment message. */
    public static final String TOPIC = "shipment.updated";

    public ShipmentSummary summary() {
        return new ShipmentSummary(id, status, attention, carrier, trackingCode);
    }
}
