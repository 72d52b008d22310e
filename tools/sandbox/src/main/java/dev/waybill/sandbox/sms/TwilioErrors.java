package dev.waybill.sandbox.sms;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Rejection;

/** Refusals as Twilio words them. */
final class TwilioErrors {

    private TwilioErrors() {}

    static Rejection of(int status, int code, String message) {
        var body = Json.object()
                .put("code", code)
                .put("message", message)
                .put("more_info", "https://www.twilio.com/docs/errors/" + code)
                .put("status", status);
        return new Rejection(status, message, body);
    }
}
