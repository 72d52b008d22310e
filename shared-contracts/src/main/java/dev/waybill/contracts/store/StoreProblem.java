package dev.waybill.contracts.store;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something between a store and Waybill that needs a person.
 *
 * @param storeOrderId null, like the number and the URL, where it concerns no single order
 * @param url the order's page in the store
 * @param orderId the order here, if there is one
 * @param detail the cause, in plain words that name the fix
 * @param actions what can be done with it
 */
public record StoreProblem(
        UUID id,
        Kind kind,
        @Nullable String storeOrderId,
        @Nullable String number,
        @Nullable String url,
        @Nullable UUID orderId,
        String detail,
        Instant since,
        List<Action> actions) {

    public enum Kind implements WireName {
        /** A paid order that Waybill cannot take as it is. */
        NOT_PLACED,
        /** A paid order that a person should see first, such as one with a high risk of fraud. */
        DOUBTFUL,
        /** The store changed an order in a way that could not be followed, mostly because its parcel had left. */
        TOO_LATE,
        NOT_WRITTEN_BACK,
        /** The store's reply about one order cannot be read. */
        UNREADABLE,
        /** The store's own fault. It goes when the store answers again. */
        STORE_FAULT
    }

    public enum Action implements WireName {
        /** Place it with other details. */
        MEND,
        /** Place it as it is. */
        ACCEPT,
        RETRY,
        DISMISS
    }
}
