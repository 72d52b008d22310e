package dev.waybill.orders.sms.twilio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.sms.Update;
import dev.waybill.orders.http.Answer;
import dev.waybill.orders.sms.Finding;
import dev.waybill.orders.sms.OutgoingText;
import dev.waybill.orders.sms.QuietHours;
import dev.waybill.orders.sms.SmsSettings;
import dev.waybill.testkit.SampleData;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.core5.http.NameValuePair;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.net.URIBuilder;
import org.apache.hc.core5.net.WWWFormCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Builds requests and reads replies. Nothing is sent. */
class TwilioProtocolTest {

    private static final String ACCOUNT = "AC" + "a".repeat(32);
    private static final String MESSAGES = "/2010-04-01/Accounts/{AccountSid}/Messages.json";
    private static final OutgoingText MESSAGE = OutgoingText.update(
            UUID.randomUUID(), Update.SHIPPED, null, "+12025550123", "Hi & 👍", Instant.parse("2026-06-01T12:00:00Z"));

    @ParameterizedTest
    @CsvSource({"+12025550100, From", "MGaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, MessagingServiceSid"})
    void requests_match_the_vendors_description(String from, String senderField) throws Exception {
        JsonNode described = described();
        var settings = new SmsSettings(
                ACCOUNT,
                "token",
                from,
                "http://127.0.0.1",
                "http://127.0.0.1/shop",
                1,
                QuietHours.of("off"),
                Duration.ofSeconds(1),
                Duration.ofSeconds(1));
        try (var twilio = new Twilio(settings)) {
            HttpUriRequestBase send = twilio.sendRequest(MESSAGE);
            JsonNode schema = described
                    .at("/post/requestBody/content")
                    .path(send.getEntity().getContentType().replaceAll(";.*", ""))
                    .path("schema");
            Map<String, String> form = WWWFormCodec.parse(EntityUtils.toString(send.getEntity()), UTF_8).stream()
                    .collect(toMap(NameValuePair::getName, NameValuePair::getValue));
            List<NameValuePair> query =
                    new URIBuilder(twilio.listRequest(MESSAGE).getUri()).getQueryParams();

            assertThat(send.getPath()).isEqualTo(MESSAGES.replace("{AccountSid}", ACCOUNT));
            assertThat(schema.path("properties").propertyNames()).containsAll(form.keySet());
            assertThat(form.keySet())
                    .containsAll(schema.path("required")
                            .valueStream()
                            .map(JsonNode::asString)
                            .toList());
            assertThat(form)
                    .containsEntry("To", MESSAGE.sms().to())
                    .containsEntry("Body", MESSAGE.sms().text())
                    .containsEntry(senderField, from);
            assertThat(described.at("/get/parameters").findValuesAsString("name"))
                    .containsAll(query.stream().map(NameValuePair::getName).toList());
        }
    }

    @Test
    void the_vendors_example_replies_are_read() {
        JsonNode described = described();
        Collection<JsonNode> created = described
                .at("/post/responses/201/content/application~1json/examples")
                .values();
        Collection<JsonNode> listed = described
                .at("/get/responses/200/content/application~1json/examples")
                .values();

        assertThat(created)
                .isNotEmpty()
                .allSatisfy(example -> assertThat(TwilioReplies.ofSend(
                                answer(201, example.get("value").toString()), true))
                        .isInstanceOf(Finding.Taken.class));
        assertThat(listed)
                .isNotEmpty()
                .allSatisfy(example -> assertThat(TwilioReplies.ofList(
                                answer(200, example.get("value").toString()), MESSAGE, Set.of()))
                        .isInstanceOf(Finding.NotTaken.class));
    }

    @Test
    void the_signature_is_the_one_in_the_tests_of_the_vendors_clients() {
        var form = Map.of(
                "CallSid", List.of("CA1234567890ABCDE"),
                "Caller", List.of("+14158675309"),
                "Digits", List.of("1234"),
                "From", List.of("+14158675309"),
                "To", List.of("+18005551212"));

        assertThat(List.of("", ":443"))
                .allMatch(port -> new TwilioSignature("12345")
                        .matches(
                                "RSOYDt4T1cUTdK1PDd93/VVr8B8=",
                                "https://mycompany.com" + port + "/myapp.php?foo=1&bar=2",
                                form));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            201 | <html>            | InDoubt
            502 | <html>            | InDoubt
            429 | {"code": 20429}   | NotTaken
            400 | {"code": 21211}   | Refused
            400 | {"code": 21606}   | Closed
            400 | {"code": 21661}   | Closed
            400 | {"code": 21601}   | Closed
            400 | {"code": 21609}   | Closed
            400 | {"code": 572006}  | Closed
            401 | {"code": 20003}   | Closed
            404 | <html>            | Closed
            """)
    void only_a_refusal_proves_that_a_message_was_not_taken(int status, String body, String finding) {
        assertThat(TwilioReplies.ofSend(answer(status, body), true).getClass().getSimpleName())
                .isEqualTo(finding);
    }

    @ParameterizedTest
    @CsvSource({
        "SM1, Hi & 👍, 12:00, Taken",
        "SM1, Sent from a trial account - Hi & 👍, 11:59, Taken",
        "SM1, Hi &  👍, 12:00, Taken",
        "SMknown, Hi & 👍, 12:00, NotTaken",
        "SM1, Hi & 👍, 09:00, NotTaken",
        "SM1, Something else, 12:00, NotTaken",
        "SM1, '', 12:00, Untraceable"
    })
    void a_listed_message_is_ours_if_it_is_recent_has_our_text_and_is_no_other_of_ours(
            String sid, String text, String time, String finding) {
        String list = """
                {"messages": [{"sid": "%s", "body": "%s", "status": "sent", "date_created": "Mon, 01 Jun 2026 %s:00 +0000"}]}
                """.formatted(sid, text, time);

        assertThat(TwilioReplies.ofList(answer(200, list), MESSAGE, Set.of("SMknown"))
                        .getClass()
                        .getSimpleName())
                .isEqualTo(finding);
    }

    @ParameterizedTest
    @CsvSource({"21606", "21659"})
    void a_sender_that_is_refused_abroad_may_still_do_at_home(String code) {
        assertThat(TwilioReplies.ofSend(answer(400, "{\"code\": " + code + "}"), false))
                .isEqualTo(new Finding.Refused(code));
    }

    private static JsonNode described() {
        return JsonMapper.shared()
                .readTree(SampleData.folder("twilio").resolve("messages-openapi.json"))
                .path("paths")
                .path(MESSAGES);
    }

    private static Answer answer(int status, String body) {
        return new Answer(status, body, Duration.ZERO, null, true, Duration.ZERO);
    }
}
