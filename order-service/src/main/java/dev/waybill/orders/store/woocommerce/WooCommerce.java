package dev.waybill.orders.store.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.store.StoreKind;
import dev.waybill.orders.product.StandInSku;
import dev.waybill.orders.store.Platform;
import dev.waybill.orders.store.StoreSite;
import dev.waybill.orders.store.Storefront;
import java.net.URLEncoder;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

@Component
class WooCommerce implements Platform {

    @Override
    public StoreKind kind() {
        return StoreKind.WOOCOMMERCE;
    }

    @Override
    public Storefront open(StoreSite site, String key, String secret, String skuSuffix) {
        return new WooStore(new WooApi(site, key, secret), id -> StandInSku.forWooCommerce(id) + skuSuffix);
    }

    /** A store that keeps its orders in tables of their own forwards this to their page. */
    @Override
    public String pageOf(String storeUrl, String orderId) {
        return storeUrl + "/wp-admin/post.php?post=" + URLEncoder.encode(orderId, UTF_8) + "&action=edit";
    }

    @Override
    public String signatureHeader() {
        return "X-WC-Webhook-Signature";
    }

    @Override
    public Optional<String> orderNamedIn(HttpHeaders headers, JsonNode body) {
        return "order".equals(headers.getFirst("X-WC-Webhook-Resource"))
                        && body.path("id").isIntegralNumber()
                        && body.path("id").canConvertToLong()
                ? Optional.of(body.path("id").asString())
                : Optional.empty();
    }
}
