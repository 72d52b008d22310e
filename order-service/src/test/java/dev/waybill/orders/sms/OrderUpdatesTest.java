package dev.waybill.orders.sms;

import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OrderUpdatesTest extends SmsFixture {

    private final String number = newNumber();

    @Test
    void a_customer_who_opted_in_hears_of_each_step_and_the_timeline_shows_it() {
        String reference = Shop.unique("web");
        String typed = "(202) 556-" + number.substring(8);
        String order = shipped(optedIn(typed).with("/reference", reference));
        awaitMessages(order, "delivered");
        shop.delivery().report(order, ShipmentStatus.OUT_FOR_DELIVERY);
        awaitMessages(order, "delivered", "delivered");
        shop.delivery().report(order, ShipmentStatus.DELIVERED);
        awaitMessages(order, "delivered", "delivered", "delivered");

        assertThat(textsTo(number))
                .containsExactly(
                        "Your order %s has shipped. Tracking code: %s. Reply STOP to opt out."
                                .formatted(reference, shop.order(order).text("/shipment/trackingCode")),
                        "Your order " + reference + " is out for delivery.",
                        "Your order " + reference + " has been delivered.");
        assertThat(shop.timeline(order))
                .endsWith("shipped", "sms_sent", "out_for_delivery", "sms_sent", "delivered", "sms_sent");
    }

    @Test
    void the_first_text_has_the_link_for_customers_and_not_the_private_one() {
        String order = shop.placed(optedIn(number));
        var links = Map.of("trackingUrl", "http://127.0.0.1:8080/track/a1", "customerUrl", "https://track.example/1");

        shop.delivery().reportWith(order, 1, ShipmentStatus.IN_TRANSIT, links);

        awaitMessages(order, "delivered");
        assertThat(textsTo(number))
                .singleElement()
                .asString()
                .endsWith(". https://track.example/1 Reply STOP to opt out.");
    }

    @Test
    void a_pasted_number_and_one_with_a_retired_prefix_are_texted_in_their_one_form() {
        String line = number.substring(8);

        awaitMessages(shipped(optedIn("\u202A+1\u00A0202\u2011556\u2011" + line + "\u202C")), "delivered");
        awaitMessages(shipped(optedIn("+52 1 55 5555 " + line)), "delivered");

        assertThat(textsTo(number)).hasSize(1);
        assertThat(textsTo("+52555555" + line)).hasSize(1);
    }

    @Test
    void a_customer_who_did_not_opt_in_hears_nothing() {
        assertThat(messagesOf(shipped(optedIn(number).with("/customer/smsUpdates", false)))
                        .items())
                .isEmpty();
    }

    @Test
    void only_the_latest_news_is_sent() {
        queues.setPaused(SendMessages.QUEUE, true);
        String order = shipped(optedIn(number));
        shop.delivery().report(order, ShipmentStatus.DELIVERED);

        queues.setPaused(SendMessages.QUEUE, false);

        awaitMessages(order, "delivered", "skipped");
        assertThat(textsTo(number)).singleElement().asString().endsWith("has been delivered.");
    }

    @Test
    void a_template_can_be_changed_or_turned_off_and_a_customers_text_stays_text() {
        JsonNode original = api.get("/sms/templates").at("/items/0");
        try {
            api.put("/sms/templates/shipped", Map.of("text", "Hi {name} 👋 & thanks, from {carrier}"))
                    .expect(200);
            awaitMessages(shipped(optedIn(number).with("/customer/name", "{reference} $1 \\ Zoë")), "delivered");
            api.put("/sms/templates/shipped", Map.of("text", "Unsent", "enabled", false))
                    .expect(200);

            assertThat(messagesOf(shipped(optedIn(number))).items()).isEmpty();
            assertThat(textsTo(number)).containsExactly("Hi {reference} $1 \\ Zoë 👋 & thanks, from own fleet");
        } finally {
            api.put(
                            "/sms/templates/shipped",
                            Map.of("text", original.get("text").asString()))
                    .expect(200);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hi {Name}", "Hi {{name}}", "Hi {name"})
    void a_mistyped_placeholder_is_refused(String text) {
        assertThat(api.put("/sms/templates/shipped", Map.of("text", text))
                        .expect(422)
                        .text("/detail"))
                .contains("{name}, {reference}");
    }

    @ParameterizedTest
    @CsvSource({
        "555-0123, skipped, sms_skipped, valid one in US",
        "+12025550191, failed, sms_failed, 21211",
        "+12025550192, skipped, sms_skipped, opted out",
        "+12025550193, failed, sms_failed, 30003"
    })
    void a_number_that_cannot_be_reached_shows_on_the_order_with_the_reason(
            String phone, String status, String event, String reason) {
        String order = shipped(optedIn(phone));

        assertThat(awaitMessages(order, status).get("error").asString()).contains(reason);
        assertThat(shop.timeline(order)).endsWith(event);
        assertThat(api.get("/orders/" + order + "/timeline").body())
                .contains(reason)
                .doesNotContain(phone);
    }

    @Test
    void stop_is_honoured_until_start() {
        sandbox.inbound(number, "Stop ");
        eventually(() -> assertThat(api.get("/sms/opt-outs").body()).contains(number));
        assertThat(awaitMessages(shipped(optedIn(number)), "skipped")
                        .get("tries")
                        .asInt())
                .isZero();

        sandbox.inbound(number, "start");

        eventually(() -> assertThat(api.get("/sms/opt-outs").body()).doesNotContain(number));
        awaitMessages(shipped(optedIn(number)), "delivered");
        assertThat(textsTo(number)).hasSize(1);
    }

    @Test
    void an_operator_can_opt_a_number_out_and_in() {
        api.put("/sms/opt-outs/" + number, "").expect(204);
        awaitMessages(shipped(optedIn(number)), "skipped");

        api.delete("/sms/opt-outs/" + number).expect(204);

        awaitMessages(shipped(optedIn(number)), "delivered");
        api.put("/sms/opt-outs/5550123", "").expect(422);
    }

    @Test
    void a_message_waits_for_the_end_of_the_recipients_night() {
        String asleep = shipped(optedIn("+81 90-1234-5678"));

        awaitMessages(shipped(optedIn(number)), "delivered");

        assertThat(Instant.parse(awaitMessages(asleep, "queued").get("dueAt").asString()))
                .isAfter(Instant.now().plusSeconds(3600));
        assertThat(textsTo("+819012345678")).isEmpty();
    }

    @Test
    void without_an_account_nothing_is_written() {
        Shop plain = Shop.shared();
        String order = plain.placed(OrderDraft.anOrder()
                .line(plain.product(1), 1)
                .with("/customer/phone", number)
                .with("/customer/smsUpdates", true));

        plain.delivery().report(order, ShipmentStatus.IN_TRANSIT);

        assertThat(plain.api().get("/sms/messages").items()).isEmpty();
        assertThat(plain.api().get("/sms").at("/configured").asBoolean()).isFalse();
        plain.api()
                .post("/sms/campaigns", Map.of("name", "Recall", "text", "Hi", "filter", Map.of()))
                .expect(409, "sms_not_configured");
    }
}
