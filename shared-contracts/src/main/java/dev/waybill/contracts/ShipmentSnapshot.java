package dev.waybill.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a shipment, as the delivery service reports it.
 *
 * <p>One that has applied a cancel is {@code voiding} or {@code voided}, and one that was told to wait is {@code voiding}
 * or {@code pending}. Any other status says that it could not be stopped.
 *
 * @param version grows with each change; a receiver applies only a newer one
 * @param orderVersion the newest version of the order that delivery has applied
 * @param attention why a person is needed, in plain words that name the fix
 * @param shipTo once the parcel has left, the address that it left with
 * @param leftAt when the parcel left the shop; set once, unless the scan is taken back
 * @param returnedAt when it was back at the shop; likewise
 * @param plan the part of the order's plan that is in force for it; null from release 1
 * @param printed whether its label has been printed
 * @param packed whether its units are known to be off the shelf
 * @param takenBackAfter the version that it had when a scan was last taken back, or 0
 * @param method the name of its shipping method
 * @param service the carrier's, such as "Priority"
 * @param cost of its label
 * @param trackingUrl its page for the customer
 * @param customerUrl the link to give the customer: that page once it is published, and until then the carrier's
 * @param test whether its label was bought with a test key, so that no carrier will take it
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
        @Nullable Instant returnedAt,
        int sequence,
        @Nullable InForce plan,
        boolean printed,
        boolean packed,
        long takenBackAfter,
        @Nullable String method,
        @Nullable String service,
        @Nullable Money cost,
        @Nullable String trackingUrl,
        @Nullable String customerUrl,
        boolean test) {

    /** The routing key of every shipment message. */
    public static final String TOPIC = "shipment.updated";

    /**
     * Enough to rebuild the order's plan from.
     *
     * @param lines what its label is made for or, while it has none, what the plan puts in it
     * @param collect what is to be paid at the door; once the parcel has left, the amount that it left with
     * @param planned what the plan puts in it, where its label is made for something else
     */
    public record InForce(
            @Nullable String reference,
            ShipmentKind kind,
            Instruction instruction,
            List<ParcelLine> lines,
            boolean express,
            @Nullable Instant shipAfter,
            @Nullable Integer replaces,
            @Nullable Money collect,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<ParcelLine> planned) {}

    /** Release 1 named no sequence. */
    public ShipmentSnapshot {
        sequence = Math.max(1, sequence);
    }

    public ShipmentSummary summary() {
        return new ShipmentSummary(id, status, attention, carrier, trackingCode);
    }
}
