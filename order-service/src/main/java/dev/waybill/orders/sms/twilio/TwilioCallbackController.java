package dev.waybill.orders.sms.twilio;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.sms.OptOut;
import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.orders.sms.Receipt;
import dev.waybill.orders.sms.RecordReceipts;
import dev.waybill.orders.sms.SmsSettings;
import dev.waybill.orders.sms.optout.OptOuts;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What the provider posts. It has no key; its signature stands for one. */
@RestController
public class TwilioCallbackController {

    public static final String STATUS_PATH = "/callbacks/twilio/status/";
    public static final String INBOUND_PATH = "/callbacks/twilio/inbound";

    private static final Set<String> STOP =
            Set.of("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT");
    private static final Set<String> START = Set.of("START", "UNSTOP", "YES");

    private final RecordReceipts receipts;
    private final OptOuts optOuts;
    private final SmsSettings settings;

    TwilioCallbackController(RecordReceipts receipts, OptOuts optOuts, SmsSettings settings) {
        this.receipts = receipts;
        this.optOuts = optOuts;
        this.settings = settings;
    }

    @PostMapping(STATUS_PATH + "{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void statusChanged(
            @PathVariable UUID id, @RequestParam MultiValueMap<String, String> form, HttpServletRequest request) {
        checkSignature(STATUS_PATH + id, form, request);
        if (!field(form, "MessageSid").matches("\\S+")) {
            throw Refusal.invalid("/MessageSid", "must be one word");
        }
        receipts.record(
                id, Receipt.of(field(form, "MessageSid"), field(form, "MessageStatus"), field(form, "ErrorCode")));
    }

    /** Answers with empty TwiML, since the provider confirms STOP and START to the customer by itself. */
    @PostMapping(INBOUND_PATH)
    ResponseEntity<String> messageReceived(
            @RequestParam MultiValueMap<String, String> form, HttpServletRequest request) {
        checkSignature(INBOUND_PATH, form, request);
        // A messaging service with keywords of its own says what they meant.
        String keyword = field(form, form.containsKey("OptOutType") ? "OptOutType" : "Body")
                .replaceAll("[\\s\\p{P}]", "")
                .toUpperCase(Locale.ROOT);
        Optional<String> number = PhoneNumbers.international(field(form, "From"));
        if (STOP.contains(keyword)) {
            number.ifPresent(stopped -> optOuts.add(stopped, OptOut.Source.CUSTOMER));
        } else if (START.contains(keyword)) {
            number.ifPresent(optOuts::remove);
        }
        return ResponseEntity.ok().contentType(MediaType.TEXT_XML).body("<Response/>");
    }

    private void checkSignature(String path, MultiValueMap<String, String> form, HttpServletRequest request) {
        String signature = requireNonNullElse(request.getHeader("X-Twilio-Signature"), "");
        if (!settings.configured()
                || settings.publicUrl().isEmpty()
                || !new TwilioSignature(settings.authToken()).matches(signature, settings.publicUrl() + path, form)) {
            throw Refusal.of(
                    HttpStatus.FORBIDDEN,
                    "bad_signature",
                    "The signature does not match. Check waybill.sms.auth-token and waybill.sms.public-url.");
        }
    }

    private static String field(MultiValueMap<String, String> form, String name) {
        return requireNonNullElse(form.getFirst(name), "");
    }
}
