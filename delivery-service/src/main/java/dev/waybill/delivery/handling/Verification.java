package dev.waybill.delivery.handling;

import dev.waybill.contracts.Address;
import org.jspecify.annotations.Nullable;

/**
 * What came of the carrier's check of the present address.
 *
 * @param waived whether a person has said to ship to it as it is written
 */
public record Verification(boolean waived, @Nullable Address suggestion) {

    public static final Verification NONE = new Verification(false, null);
    public static final Verification WAIVED = new Verification(true, null);
}
