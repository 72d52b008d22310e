package dev.waybill.orders.sms;

import dev.waybill.contracts.sms.MessageStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The provider's word on a message that it took, from a reply, a callback or its list.
 *
 * @param status {@code SENT}, {@code DELIVERED} or {@code FAILED}; {@code SKIPPED} if the customer had opted out, and
 *     {@code QUEUED} if it was dropped for a fault of the account, and so has yet to be sent
 */
public record Receipt(
        String providerId, MessageStatus status, @Nullable String error) {

    private static final List<MessageStatus> BY_WEIGHT =
            List.of(MessageStatus.SENT, MessageStatus.FAILED, MessageStatus.SKIPPED, MessageStatus.DELIVERED);

    public static Receipt of(String providerId, String providerStatus, String errorCode) {
        return switch (providerStatus) {
            case "delivered", "read" -> new Receipt(providerId, MessageStatus.DELIVERED, null);
            case "failed", "undelivered", "canceled" -> ofFailure(providerId, errorCode);
            default -> new Receipt(providerId, MessageStatus.SENT, null);
        };
    }

    private static Receipt ofFailure(String providerId, String code) {
        if (code.equals(ProviderErrors.OPTED_OUT)) {
            return new Receipt(providerId, MessageStatus.SKIPPED, OutgoingText.OPTED_OUT);
        }
        return ProviderErrors.stopsAll(code)
                ? new Receipt(providerId, MessageStatus.QUEUED, ProviderErrors.explainStop(code))
                : new Receipt(providerId, MessageStatus.FAILED, ProviderErrors.explain(code));
    }

    boolean wasDropped() {
        return status == MessageStatus.QUEUED;
    }

    boolean optedOut() {
        return status == MessageStatus.SKIPPED;
    }

    /** Receipts come in any order and more than once, so each counts only if it says more than is known. */
    boolean outweighs(MessageStatus known) {
        return BY_WEIGHT.indexOf(status) > BY_WEIGHT.indexOf(known);
    }
}
