package dev.waybill.orders.sms.twilio;

import dev.waybill.orders.http.Answer;
import dev.waybill.orders.sms.Finding;
import dev.waybill.orders.sms.OutgoingText;
import dev.waybill.orders.sms.ProviderErrors;
import dev.waybill.orders.sms.Receipt;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Reads Twilio's answers. Whatever does not prove that a message was not taken leaves it in doubt. */
final class TwilioReplies {

    private static final Duration CLOSED_FOR = Duration.ofSeconds(10);

    /** How far the provider's clock may be behind the database's. */
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(5);

    private TwilioReplies() {}

    /** A recipient is at home in the country of the sender's number. */
    static Finding ofSend(Answer answer, boolean atHome) {
        if (!answer.mayHaveArrived()) {
            return new Finding.Closed("The SMS provider cannot be reached. " + answer.summary(), CLOSED_FOR);
        }
        JsonNode body = read(answer);
        if (answer.succeeded() && body.path("sid").isString()) {
            return new Finding.Taken(receiptOf(body));
        }
        if (answer.status() == 429) {
            String reason = "The SMS provider asked for fewer requests.";
            return answer.retryAfter().isZero()
                    ? new Finding.NotTaken(reason)
                    : new Finding.Closed(reason, answer.retryAfter());
        }
        if (answer.status() < 300 || answer.status() >= 500 || answer.status() == 408) {
            return new Finding.InDoubt();
        }
        String code = body.path("code").asString("");
        if (ProviderErrors.stopsAll(code) || (atHome && ProviderErrors.stopsAllIfAtHome(code))) {
            return new Finding.Closed(ProviderErrors.explainStop(code), CLOSED_FOR);
        }
        return answer.status() == 400 && !code.isEmpty() ? new Finding.Refused(code) : accountRefused(answer);
    }

    /** The list is newest first. It looks for "contains", because a trial account puts words of its own in front. */
    static Finding ofList(Answer answer, OutgoingText message, Set<String> accountedFor) {
        JsonNode page = read(answer);
        if (!answer.succeeded() || !page.path("messages").isArray()) {
            return new Finding.InDoubt();
        }
        List<JsonNode> recent = page.path("messages")
                .valueStream()
                .filter(listed -> !isOlder(listed, message))
                .toList();
        List<JsonNode> strays = recent.stream()
                .filter(listed -> !accountedFor.contains(listed.path("sid").asString("")))
                .toList();
        Optional<JsonNode> ours = strays.stream()
                .filter(listed ->
                        holds(listed.path("body").asString(""), message.sms().text()))
                .findFirst();
        if (ours.isPresent()) {
            return new Finding.Taken(receiptOf(ours.get()));
        }
        if (strays.stream().anyMatch(listed -> listed.path("body").asString("").isEmpty())) {
            return new Finding.Untraceable("The provider's reply was lost, and its list does not show the texts.");
        }
        if (recent.size() == page.path("messages").size()
                && page.path("next_page_uri").isString()) {
            return new Finding.Untraceable(
                    "The provider's reply was lost, and the number has had too many messages since to tell.");
        }
        return new Finding.NotTaken(
                "The provider's reply was lost, and its list shows that it did not take the message.");
    }

    /** Smart encoding rewrites quotes, dashes and blanks, so only letters and digits are compared, if there are any. */
    private static boolean holds(String listed, String text) {
        String letters = lettersOf(text);
        return letters.isEmpty() ? listed.contains(text) : lettersOf(listed).contains(letters);
    }

    private static String lettersOf(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("[^\\p{L}\\p{N}]|\\p{Lm}", "");
    }

    private static Finding accountRefused(Answer answer) {
        return new Finding.Closed(
                "The SMS provider refuses the account (HTTP %d). Check its balance, and waybill.sms.account-sid, auth-token and base-url."
                        .formatted(answer.status()),
                CLOSED_FOR);
    }

    private static boolean isOlder(JsonNode listed, OutgoingText message) {
        return DateTimeFormatter.RFC_1123_DATE_TIME
                .parse(listed.path("date_created").asString(), Instant::from)
                .isBefore(message.sms().createdAt().minus(CLOCK_SKEW));
    }

    private static Receipt receiptOf(JsonNode message) {
        return Receipt.of(
                message.path("sid").asString(),
                message.path("status").asString(""),
                message.path("error_code").asString(""));
    }

    private static JsonNode read(Answer answer) {
        try {
            return JsonMapper.shared().readTree(answer.body());
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }
}
