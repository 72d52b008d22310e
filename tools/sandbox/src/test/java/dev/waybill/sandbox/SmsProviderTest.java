package dev.waybill.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Forms;
import java.util.Base64;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmsProviderTest extends SandboxFixture {

    private static final String ADA = "+12025550123";

    @Test
    void a_message_is_reported_in_signed_callbacks_and_then_listed() {
        var sid = client.text(ADA, callbackUrl()).text("/sid");

        soon().until(() -> callbacks.size() == 2);
        assertThat(callbacks)
                .extracting(callback -> Forms.decode(callback.body()).get("MessageStatus"))
                .containsExactlyInAnyOrder("sent", "delivered");
        assertThat(callbacks)
                .allSatisfy(callback -> assertThat(callback.headers().getFirst("X-Twilio-Signature"))
                        .isEqualTo(signatureOf(callback.body())));
        assertThat(client.get(Client.MESSAGES + ".json?To=%2B12025550123").text("/messages/0/sid"))
                .isEqualTo(sid);
        assertThat(client.get(Client.MESSAGES + "/" + sid + ".json").text("/status"))
                .isEqualTo("delivered");
    }

    @Test
    void a_message_that_is_sent_twice_goes_out_twice() {
        client.text(ADA, callbackUrl());
        client.text(ADA, callbackUrl());

        assertThat(sandbox.ledger().messagesTo(ADA))
                .extracting(Ledger.Message::body)
                .containsExactly("Hello 👍", "Hello 👍");
    }

    @ParameterizedTest
    @CsvSource({"+12025550191, 21211", "202-555-0123, 21211", "+12025550192, 21610"})
    void some_numbers_are_refused(String number, String code) {
        assertThat(client.text(number, callbackUrl()).text("/code")).isEqualTo(code);
        assertThat(sandbox.ledger().messages()).isEmpty();
    }

    @Test
    void a_customer_who_said_stop_gets_nothing_until_they_say_start() {
        client.call("POST", "/inbound", "{\"from\": \"%s\", \"body\": \"Stop \"}".formatted(ADA));

        soon().until(() -> callbacks.size() == 1);
        assertThat(Forms.decode(callbacks.get(0).body()))
                .containsEntry("From", ADA)
                .containsEntry("Body", "Stop ");
        assertThat(client.text(ADA, callbackUrl()).text("/code")).isEqualTo("21610");

        sandbox.inbound(ADA, "START");
        assertThat(client.text(ADA, callbackUrl()).status()).isEqualTo(201);
    }

    private String signatureOf(String form) {
        var fields =
                new TreeMap<>(Forms.decode(form)).entrySet().stream().map(field -> field.getKey() + field.getValue());
        var signed = callbackUrl() + fields.collect(Collectors.joining());
        return Base64.getEncoder().encodeToString(Callbacks.hmac("HmacSHA1", Sandbox.AUTH_TOKEN, signed));
    }
}
