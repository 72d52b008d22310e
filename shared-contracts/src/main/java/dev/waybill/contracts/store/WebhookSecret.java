package dev.waybill.contracts.store;

import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * What a store signs its webhooks with.
 *
 * @param secret in a request, one that the store has chosen, or null to have one made; in the reply, one that was made
 */
public record WebhookSecret(
        @Size(min = 8, max = 500) @Nullable String secret) {

    @Override
    public String toString() {
        return "WebhookSecret[]";
    }
}
