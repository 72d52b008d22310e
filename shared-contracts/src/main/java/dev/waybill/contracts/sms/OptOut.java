package dev.waybill.contracts.sms;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A number that gets nothing.
 *
 * @param source null where it was not recorded
 * @param removable false where only the customer's START ends it
 */
public record OptOut(
        String number, Instant createdAt, @Nullable Source source, boolean removable) {

    public enum Source implements WireName {
        /** They sent STOP, so the provider has the number on a list of its own. */
        CUSTOMER,
        SHOP
    }
}
