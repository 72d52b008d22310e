package dev.waybill.orders.sms;

import static dev.waybill.contracts.ShipmentStatus.DELIVERED;
import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.contracts.ShipmentStatus.LOST;
import static dev.waybill.contracts.ShipmentStatus.OUT_FOR_DELIVERY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.Shop;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ParcelUpdatesTest extends SmsFixture {

    private final String number = newNumber();
    private final String reference = Shop.unique("web");
    private final DeliveryDesk delivery = shop.delivery();

    @Test
    void a_customer_hears_once_of_each_step_of_each_parcel() {
        String order = inTwoParcels();

        step(order, 2, IN_TRANSIT);
        step(order, 1, IN_TRANSIT);
        step(order, 2, OUT_FOR_DELIVERY);
        step(order, 2, DELIVERED);
        step(order, 1, DELIVERED);

        assertThat(textsTo(number))
                .containsExactly(
                        "Parcel 2 of 2: " + hasShipped(order, 2),
                        "Parcel 1 of 2: " + hasShipped(order, 1),
                        "Parcel 2 of 2: Your order " + reference + " is out for delivery.",
                        "Parcel 2 of 2: Your order " + reference + " has been delivered.",
                        "Parcel 1 of 2: Your order " + reference + " has been delivered.");
        assertThat(messagesOf(order).json().findValuesAsString("parcel")).containsExactly("1", "2", "2", "1", "2");
        assertThat(api.get("/orders/" + order + "/timeline").body()).contains("The news that parcel 2 has shipped.");
    }

    @Test
    void later_news_overtakes_only_that_of_the_same_parcel() {
        String order = inTwoParcels();
        queues.setPaused(SendMessages.QUEUE, true);
        delivery.report(order, 1, IN_TRANSIT);
        delivery.report(order, 2, IN_TRANSIT);
        delivery.report(order, 2, DELIVERED);
        queues.setPaused(SendMessages.QUEUE, false);

        awaitMessages(order, "delivered", "skipped", "delivered");
        assertThat(textsTo(number))
                .containsExactlyInAnyOrder(
                        "Parcel 1 of 2: " + hasShipped(order, 1),
                        "Parcel 2 of 2: Your order " + reference + " has been delivered.");
    }

    @Test
    void parcels_that_leave_together_get_a_message_each() {
        String order = inTwoParcels();

        delivery.send(List.of(
                delivery.snapshot(order, 1, IN_TRANSIT, false), delivery.snapshot(order, 2, IN_TRANSIT, false)));

        awaitMessages(order, "delivered", "delivered");
    }

    @Test
    void a_replacement_is_told_of_with_its_own_tracking_code() {
        String order = shipped(optedIn(number).with("/reference", reference));
        awaitMessages(order, "delivered");
        delivery.report(order, 1, LOST);
        api.post("/orders/" + order + "/reship", Map.of("reason", "Lost")).expect(202);

        step(order, 2, IN_TRANSIT);
        step(order, 2, DELIVERED);

        assertThat(textsTo(number))
                .containsExactly(
                        hasShipped(order, 1),
                        "Replacement: " + hasShipped(order, 2),
                        "Replacement: Your order " + reference + " has been delivered.");
    }

    @Test
    void a_template_can_say_in_its_own_words_which_parcel_it_means() {
        String original = api.get("/sms/templates").text("/items/0/text");
        try {
            api.put("/sms/templates/shipped", Map.of("text", "Paket {whichParcel} ist unterwegs"))
                    .expect(200);
            step(inTwoParcels(), 2, IN_TRANSIT);

            assertThat(textsTo(number)).containsExactly("Paket 2/2 ist unterwegs");
        } finally {
            api.put("/sms/templates/shipped", Map.of("text", original)).expect(200);
        }
    }

    @Test
    void news_that_still_waits_goes_with_the_scan_that_is_taken_back_and_can_be_told_later() {
        String order = shipped(optedIn(number));
        awaitMessages(order, "delivered");
        queues.setPaused(SendMessages.QUEUE, true);
        delivery.report(order, 1, DELIVERED);
        awaitMessages(order, "queued", "delivered");

        ObjectNode takenBack = JsonMapper.shared().valueToTree(delivery.snapshot(order, IN_TRANSIT));
        delivery.send(
                ShipmentSnapshot.TOPIC,
                order,
                takenBack.put("takenBackAfter", delivery.parcel(order, 1).version()));

        awaitMessages(order, "delivered");
        queues.setPaused(SendMessages.QUEUE, false);
        step(order, 1, DELIVERED);
        assertThat(textsTo(number)).hasSize(2).last().asString().endsWith("has been delivered.");
    }

    @Test
    void an_erasure_takes_the_messages_along() {
        String order = shop.placed(optedIn(number));
        step(order, 1, DELIVERED);
        assertThat(messagesOf(order).body()).contains(number);

        api.post("/erasures", Map.of("orderIds", List.of(order))).expect(200);

        assertThat(messagesOf(order).items()).isEmpty();
    }

    private String inTwoParcels() {
        String order = shop.placed(optedIn(number).line(sku, 1).with("/reference", reference));
        delivery.split(order, sku, 1);
        return order;
    }

    /** Returns when every message of the order has arrived. */
    private void step(String order, int sequence, ShipmentStatus status) {
        delivery.report(order, sequence, status);
        Shop.eventually(() -> assertThat(messagesOf(order).json().findValuesAsString("status"))
                .containsOnly("delivered"));
    }

    private String hasShipped(String order, int sequence) {
        return "Your order %s has shipped. Tracking code: %s. Reply STOP to opt out."
                .formatted(reference, delivery.parcel(order, sequence).trackingCode());
    }
}
