package dev.waybill.system.stores;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.system.Site;
import org.junit.jupiter.api.Test;

/** With an hour between polls, only a webhook can bring an order. */
class WebhookTest {

    private final Site site = Site.shared(
            "stores that are seldom polled",
            () -> Connection.withoutDelivery()
                    .set(Part.ORDER_SERVICE, "waybill.stores.poll-every", "1h")
                    .set(Part.ORDER_SERVICE, "waybill.stores.sweep-every", "1h"));

    @Test
    void a_paid_order_and_its_cancel_arrive_without_a_poll() {
        for (Shopkeeper shop : Connection.newShops(site)) {
            var store = Connection.to(shop, site).start();
            store.turnOnWebhooks();
            store.awaitFirstPoll();
            String polled = store.read().text("/lastPollAt");

            long order = store.sellAMug();
            Site.eventually().until(() -> store.placed().size() == 1);
            shop.cancel(order);
            Site.eventually()
                    .until(() -> store.placed().get(0).get("status").asString().startsWith("cancel"));

            assertThat(store.read().text("/lastPollAt")).isEqualTo(polled);
            assertThat(store.read().text("/webhook/lastAt")).isNotEmpty();
        }
    }
}
