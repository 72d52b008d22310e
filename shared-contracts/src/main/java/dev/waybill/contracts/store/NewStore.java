package dev.waybill.contracts.store;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

/**
 * A store to connect.
 *
 * @param name begins the reference of each of its orders, as in {@code shop/1042}, and so never changes
 * @param key WooCommerce's consumer key, or the client id of a Shopify app
 * @param secret the consumer secret, or the client secret
 */
public record NewStore(
        @NotBlank @Size(max = 60) String name,
        @NotNull StoreKind kind,
        @NotBlank @Size(max = 500) String url,
        @NotBlank @Size(max = 500) String key,
        @NotBlank @Size(max = 500) String secret) {

    @Override
    public String toString() {
        return "NewStore[" + name + "]";
    }
}
