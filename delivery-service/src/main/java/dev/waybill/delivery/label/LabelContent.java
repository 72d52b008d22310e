package dev.waybill.delivery.label;

import dev.waybill.contracts.Address;
import org.jspecify.annotations.Nullable;

/**
 * What a label says. A return comes from the customer, and goes to the shop.
 *
 * @param reference what the shop calls the order
 * @param weightGrams 0 if nobody knows
 * @param phone the recipient's
 * @param instructions for the driver
 * @param collect what is to be paid at the door, such as "12.50 USD"
 */
public record LabelContent(
        @Nullable Address from,
        Address to,
        String trackingCode,
        String reference,
        long weightGrams,
        Service service,
        @Nullable String phone,
        @Nullable String instructions,
        @Nullable String collect) {

    public enum Service {
        STANDARD,
        EXPRESS,
        RETURN
    }
}
