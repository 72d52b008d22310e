package dev.waybill.contracts.store;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * A connected store's new key.
 *
 * @param url only for a store that has moved
 */
public record StoreCredentials(
        @Size(max = 500) @Nullable String url,
        @NotBlank @Size(max = 500) String key,
        @NotBlank @Size(max = 500) String secret) {

    @Override
    public String toString() {
        return "StoreCredentials[]";
    }
}
