package dev.waybill.sandbox.sms;

import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Forms;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Twilio's signed form posts. Each is tried once. */
final class TwilioCallbacks {

    private final Callbacks callbacks;
    private final Twilio.Account account;

    TwilioCallbacks(Callbacks callbacks, Twilio.Account account) {
        this.callbacks = callbacks;
        this.account = account;
    }

    /** Reports {@code sent} and the last status at the same moment, so that either may arrive first. */
    void reportProgress(Text text, String url) {
        for (var status : List.of("sent", text.lastStatus())) {
            var fields = fields(text, status);
            fields.put("MessageStatus", status);
            if (status.equals("undelivered")) {
                fields.put("ErrorCode", String.valueOf(text.errorCode()));
            }
            post(url, fields, Text.QUEUE_TIME);
        }
    }

    void forward(Text text, String url) {
        var fields = fields(text, text.lastStatus());
        fields.put("Body", text.body());
        fields.put("NumMedia", "0");
        post(url, fields, Duration.ZERO);
    }

    private SortedMap<String, String> fields(Text text, String status) {
        return new TreeMap<>(Map.of(
                "AccountSid", account.sid(),
                "ApiVersion", TwilioRoutes.VERSION,
                "From", text.from(),
                "To", text.to(),
                "MessageSid", text.sid(),
                "SmsSid", text.sid(),
                "SmsStatus", status));
    }

    private void post(String url, SortedMap<String, String> fields, Duration delay) {
        var signed = new StringBuilder(url);
        fields.forEach((name, value) -> signed.append(name).append(value));
        var signature =
                Base64.getEncoder().encodeToString(Callbacks.hmac("HmacSHA1", account.authToken(), signed.toString()));
        var headers = Map.of("Content-Type", "application/x-www-form-urlencoded", "X-Twilio-Signature", signature);
        callbacks.send(new Callbacks.Callback(url, headers, Forms.encode(fields)), delay, 1);
    }
}
