package dev.waybill.orders.sms;

import static dev.waybill.orders.Shop.eventually;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.sms.twilio.TwilioCallbackController;
import dev.waybill.orders.sms.twilio.TwilioSignature;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Faults;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ProviderFaultsTest extends SmsFixture {

    private static final Faults NO_CALLBACKS = new Faults(0, 0, 0, 1);

    private final String number = newNumber();

    @Test
    void whatever_strikes_a_send_and_the_question_about_it_the_customer_gets_it_once() {
        List<Fault> faults = List.of(
                Fault.DROP_REPLY,
                Fault.DROP_REQUEST,
                Fault.SERVER_ERROR,
                Fault.LATE_SERVER_ERROR,
                Fault.TOO_MANY_REQUESTS);
        sandbox.controls().faults(NO_CALLBACKS).failNext(Operation.LIST_MESSAGES, Fault.SERVER_ERROR, 2);
        faults.forEach(fault -> sandbox.controls().failNext(Operation.SEND_MESSAGE, fault, 1));
        Map<String, String> orders = Stream.generate(SmsFixture::newNumber)
                .limit(faults.size())
                .collect(toMap(to -> to, to -> shipped(optedIn(to))));

        orders.forEach((to, order) -> {
            eventually(() ->
                    assertThat(messagesOf(order).text("/items/0/providerId")).isNotEmpty());
            assertThat(textsTo(to)).hasSize(1);
            assertThat(shop.timeline(order)).containsOnlyOnce("sms_sent");
        });
    }

    @Test
    void a_callback_settles_a_dropped_reply() {
        sandbox.controls()
                .failNext(Operation.SEND_MESSAGE, Fault.DROP_REPLY, 1)
                .failNext(Operation.LIST_MESSAGES, Fault.SERVER_ERROR, 1000);

        awaitMessages(shipped(optedIn(number)), "delivered");

        assertThat(textsTo(number)).hasSize(1);
    }

    @Test
    void callbacks_that_arrive_as_delivered_sent_delivered_leave_it_delivered() {
        sandbox.controls().faults(NO_CALLBACKS);
        String order = shipped(optedIn(number));
        JsonNode message = awaitMessages(order, "sent");

        for (String status : List.of("delivered", "sent", "delivered")) {
            report(message, status, Sandbox.AUTH_TOKEN).expect(204);

            assertThat(messagesOf(order).text("/items/0/status")).isEqualTo("delivered");
        }
        assertThat(shop.timeline(order)).containsOnlyOnce("sms_sent");
    }

    @Test
    void a_callback_without_the_right_signature_changes_nothing() {
        sandbox.controls().faults(NO_CALLBACKS);
        String order = shipped(optedIn(number));

        report(awaitMessages(order, "sent"), "failed", "another-token").expect(403, "bad_signature");
        provider()
                .post(TwilioCallbackController.INBOUND_PATH, "Body=STOP&From=" + Api.encode(number))
                .expect(403, "bad_signature");

        awaitMessages(order, "sent");
        assertThat(api.get("/sms/opt-outs").body()).doesNotContain(number);
    }

    @Test
    void a_refused_account_holds_the_queue_and_loses_nothing() {
        sandbox.controls().refuseKey(true);
        String order = shipped(optedIn(number));
        eventually(() -> assertThat(api.get("/sms").text("/problem")).contains("waybill.sms.account-sid"));

        heal();

        awaitMessages(order, "delivered");
        assertThat(textsTo(number)).hasSize(1);
    }

    @Test
    void a_person_can_retry_what_the_provider_refused_but_not_what_it_took() {
        String refused = shipped(optedIn("+12025550191"));
        String taken = shipped(optedIn(number));

        api.post("/sms/messages/" + awaitMessages(refused, "failed").get("id").asString() + "/retry")
                .expect(202);
        api.post("/sms/messages/" + awaitMessages(taken, "delivered").get("id").asString() + "/retry")
                .expect(409, "not_retryable");

        assertThat(awaitMessages(refused, "failed").get("tries").asInt()).isEqualTo(2);
    }

    private Reply report(JsonNode message, String status, String authToken) {
        String path = TwilioCallbackController.STATUS_PATH + message.get("id").asString();
        String sid = message.get("providerId").asString();
        String signature = new TwilioSignature(authToken)
                .sign(shop.url() + path, Map.of("MessageSid", List.of(sid), "MessageStatus", List.of(status)));
        return provider()
                .withHeader("X-Twilio-Signature", signature)
                .post(path, "MessageStatus=" + status + "&MessageSid=" + sid);
    }

    private Api provider() {
        return new Api(shop.url(), "").withoutKey().withHeader("Content-Type", "application/x-www-form-urlencoded");
    }
}
