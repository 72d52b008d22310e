package dev.waybill.orders.sms;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.orders.ConnectedShop;
import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import tools.jackson.databind.JsonNode;

/** Each test has a product and numbers of its own, and leaves the provider well. */
abstract class SmsFixture {

    private static final AtomicInteger NUMBERS = new AtomicInteger();

    final Shop shop = ConnectedShop.SHOP;
    final Sandbox sandbox = ConnectedShop.SANDBOX;
    final Api api = shop.api();
    final Queues queues = shop.bean(Queues.class);
    final String sku = shop.product(1000);

    @AfterEach
    void heal() {
        sandbox.controls().reset();
        queues.setPaused(SendMessages.QUEUE, false);
        queues.endHold(SendMessages.QUEUE);
    }

    static String newNumber() {
        return "+1202556%04d".formatted(NUMBERS.incrementAndGet());
    }

    OrderDraft optedIn(String phone) {
        return anOrder().line(sku, 1).with("/customer/phone", phone).with("/customer/smsUpdates", true);
    }

    String shipped(OrderDraft draft) {
        String order = shop.placed(draft);
        shop.delivery().report(order, ShipmentStatus.IN_TRANSIT);
        return order;
    }

    List<String> textsTo(String number) {
        return sandbox.ledger().messagesTo(number).stream()
                .map(Ledger.Message::body)
                .toList();
    }

    Reply messagesOf(String order) {
        return api.get("/sms/messages?orderId=" + order).expect(200);
    }

    /** Waits for the statuses of the order's messages, newest first, and returns the newest. */
    JsonNode awaitMessages(String order, String... statuses) {
        Shop.eventually(() -> assertThat(messagesOf(order).json().findValuesAsString("status"))
                .containsExactly(statuses));
        return messagesOf(order).at("/items/0");
    }
}
