package dev.waybill.sandbox;

import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A provider's refusal of a call, with the body that it would send. */
final class Rejection extends RuntimeException {

    private final transient Response response;

    private Rejection(int status, String message, ObjectNode body) {
        super(message, null, false, false);
        response = Response.json(status, body);
    }

    static Rejection byEasyPost(int status, String code, String message, JsonNode... errors) {
        var body = Json.object();
        body.putObject("error").put("code", code).put("message", message).set("errors", Json.array(Stream.of(errors)));
        return new Rejection(status, message, body);
    }

    static Rejection byTwilio(int status, int code, String message) {
        var body = Json.object()
                .put("code", code)
                .put("message", message)
                .put("more_info", "https://www.twilio.com/docs/errors/" + code)
                .put("status", status);
        return new Rejection(status, message, body);
    }

    Response response() {
        return response;
    }
}
