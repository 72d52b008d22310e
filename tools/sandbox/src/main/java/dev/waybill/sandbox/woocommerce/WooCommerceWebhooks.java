package dev.waybill.sandbox.woocommerce;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Tally;
import dev.waybill.sandbox.store.Webhook;
import dev.waybill.sandbox.store.Webhooks;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Each is tried once, and a run of failures turns the webhook off until it is registered again. */
public final class WooCommerceWebhooks implements Webhooks {

    private static final int FAILURES_BORNE = 5;

    private final Map<String, Integer> failuresInARow = new ConcurrentHashMap<>();
    private final Callbacks callbacks;
    private final String sandboxUrl;

    public WooCommerceWebhooks(Callbacks callbacks, String sandboxUrl) {
        this.callbacks = callbacks;
        this.sandboxUrl = sandboxUrl;
    }

    /** The first call is an unsigned form, and only a 200 will do for it. */
    @Override
    public void registered(Store store, Webhook webhook) {
        failuresInARow.remove(store.name());
        var ping = new Callbacks.Callback(
                webhook.url(), Map.of("Content-Type", "application/x-www-form-urlencoded"), "webhook_id=1");
        callbacks.send(ping, 1, status -> count(store, status == 200));
    }

    @Override
    public void changed(Store store, Webhook webhook, Sale sale, boolean created) {
        if (failuresInARow.getOrDefault(store.name(), 0) > FAILURES_BORNE) {
            return;
        }
        var site = sandboxUrl + "/woocommerce/" + store.name();
        boolean gone = sale.status() == Sale.Status.TRASH || sale.status() == Sale.Status.DELETED;
        var event = gone ? "deleted" : (created ? "created" : "updated");
        var body = (gone ? Json.object().put("id", sale.id()) : new OrderJson(store, site).order(sale)).toString();
        var headers = Map.of(
                "Content-Type",
                "application/json",
                "X-WC-Webhook-Source",
                site + "/",
                "X-WC-Webhook-Topic",
                "order." + event,
                "X-WC-Webhook-Resource",
                "order",
                "X-WC-Webhook-Event",
                event,
                "X-WC-Webhook-Signature",
                webhook.signatureOf(body),
                "X-WC-Webhook-ID",
                "1",
                // All deliveries of one second share an id.
                "X-WC-Webhook-Delivery-ID",
                "%032x".formatted(Instant.now().getEpochSecond()));
        callbacks.send(
                new Callbacks.Callback(webhook.url(), headers, body), 1, status -> count(store, status / 100 == 2));
    }

    private void count(Store store, boolean taken) {
        failuresInARow.compute(store.name(), (name, failures) -> taken ? 0 : requireNonNullElse(failures, 0) + 1);
        store.door().tally().count(taken ? Tally.Of.WEBHOOKS_TAKEN : Tally.Of.WEBHOOKS_FAILED, 1);
    }
}
