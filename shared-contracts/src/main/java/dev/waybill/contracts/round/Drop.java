package dev.waybill.contracts.round;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to bring a parcel to its door.
 *
 * @param onTheVan whether it is out for delivery, and has not been tried since it was loaded
 * @param phone the recipient's, or else the customer's
 * @param collect on delivery
 * @param attempts how often nobody was home
 */
public record Drop(
        UUID shipmentId,
        UUID orderId,
        String title,
        @Nullable String trackingCode,
        boolean onTheVan,
        Address shipTo,
        @Nullable String phone,
        @Nullable String instructions,
        @Nullable Money collect,
        boolean express,
        int attempts) {}
