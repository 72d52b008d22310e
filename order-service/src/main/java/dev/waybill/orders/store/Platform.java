package dev.waybill.orders.store;

import dev.waybill.contracts.store.StoreKind;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;

/** A kind of store. There is one bean for each. */
public interface Platform {

    StoreKind kind();

    /**
     * Calls nothing. The storefront is kept until its credentials change, so it may remember a token.
     *
     * @param skuSuffix ends each SKU that is made from an id, since another store has the same ids
     */
    Storefront open(StoreSite site, String key, String secret, String skuSuffix);

    /** An order's page in the store's admin. The address has no slash at its end. */
    String pageOf(String storeUrl, String orderId);

    /** The header that holds the base64 HMAC-SHA256 of a webhook's body. */
    String signatureHeader();

    /** The order to read now, if a webhook with a good signature names one. Nothing else in it is believed. */
    Optional<String> orderNamedIn(HttpHeaders headers, JsonNode body);
}
