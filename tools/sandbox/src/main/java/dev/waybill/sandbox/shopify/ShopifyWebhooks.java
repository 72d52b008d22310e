package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Tally;
import dev.waybill.sandbox.store.Webhook;
import dev.waybill.sandbox.store.Webhooks;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.UUID;

/** Each has five seconds for its answer, and is tried eight times. Its body is only the head of the real one. */
public record ShopifyWebhooks(Callbacks callbacks) implements Webhooks {

    private static final int ATTEMPTS = 8;
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    @Override
    public void registered(Store store, Webhook webhook) {
        // Shopify makes no trial call.
    }

    @Override
    public void changed(Store store, Webhook webhook, Sale sale, boolean created) {
        boolean gone = sale.status() == Sale.Status.TRASH || sale.status() == Sale.Status.DELETED;
        var json = Json.object().put("id", sale.id());
        if (!gone) {
            json.put("admin_graphql_api_id", new Gid("Order", sale.id()).toString())
                    .put("name", "#" + sale.number())
                    .put(
                            "updated_at",
                            sale.times()
                                    .changed()
                                    .truncatedTo(ChronoUnit.SECONDS)
                                    .toString());
        }
        var body = json.toString();
        var headers = Map.of(
                "Content-Type",
                "application/json",
                "X-Shopify-Topic",
                "orders/" + (gone ? "delete" : (created ? "create" : "updated")),
                "X-Shopify-Shop-Domain",
                store.name() + ".myshopify.com",
                "X-Shopify-API-Version",
                ShopifyRoutes.VERSION,
                "X-Shopify-Webhook-Id",
                UUID.randomUUID().toString(),
                "X-Shopify-Hmac-Sha256",
                webhook.signatureOf(body));
        callbacks.send(
                new Callbacks.Callback(webhook.url(), headers, body, PATIENCE),
                ATTEMPTS,
                status -> store.door()
                        .tally()
                        .count(status / 100 == 2 ? Tally.Of.WEBHOOKS_TAKEN : Tally.Of.WEBHOOKS_FAILED, 1));
    }
}
