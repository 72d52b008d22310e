package dev.waybill.orders.store.shopify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.store.StoreKind;
import dev.waybill.orders.store.Platform;
import dev.waybill.orders.store.StoreSite;
import dev.waybill.orders.store.Storefront;
import java.net.URLEncoder;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

@Component
class Shopify implements Platform {

    @Override
    public StoreKind kind() {
        return StoreKind.SHOPIFY;
    }

    @Override
    public Storefront open(StoreSite site, String key, String secret, String skuSuffix) {
        return new ShopifyStore(new AdminApi(site, new AccessToken(site, key, secret)));
    }

    @Override
    public String pageOf(String storeUrl, String orderId) {
        return storeUrl + "/admin/orders/" + URLEncoder.encode(orderId, UTF_8);
    }

    @Override
    public String signatureHeader() {
        return "X-Shopify-Hmac-Sha256";
    }

    /** Events about a refund, a fulfillment or a payment have an id of their own, beside their order's. */
    @Override
    public Optional<String> orderNamedIn(HttpHeaders headers, JsonNode body) {
        String topic = requireNonNullElse(headers.getFirst("X-Shopify-Topic"), "");
        JsonNode id = topic.equals("orders/edited")
                ? body.at("/order_edit/order_id")
                : body.path(topic.startsWith("orders/") && !body.has("order_id") ? "id" : "order_id");
        return id.isIntegralNumber() && id.canConvertToLong() && id.asLong() > 0
                ? Optional.of(id.asString())
                : Optional.empty();
    }
}
