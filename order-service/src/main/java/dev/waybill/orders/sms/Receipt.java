package dev.waybill.orders.sms;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The provider's word that it has a message, from a reply, a callback or its list.
 *
 * @param status {@code SENT}, {@code DELIVERED} or {@code FAILED}
 */
public record Receipt(
        String providerId, MessageStatus status, @Nullable String error) {

    private static final List<MessageStatus> BY_WEIGHT =
            List.of(MessageStatus.SENT, MessageStatus.FAILED, MessageStatus.DELIVERED);

    public static Receipt of(String providerId, String providerStatus, String errorCode) {
        return switch (providerStatus) {
            case "delivered", "read" -> new Receipt(providerId, MessageStatus.DELIVERED, null);
            case "failed", "undelivered", "canceled" ->
                new Receipt(providerId, MessageStatus.FAILED, ProviderErrors.explain(errorCode));
            default -> new Receipt(providerId, MessageStatus.SENT, null);
        };
    }

    /** Receipts come in any order and more than once, so each counts only if it says more than is known. */
    boolean outweighs(MessageStatus known) {
        return BY_WEIGHT.indexOf(status) > BY_WEIGHT.indexOf(known);
    }
}
