package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Rejection;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Refusals as EasyPost words them. */
final class EasyPostErrors {

    private EasyPostErrors() {}

    static Rejection refusal(String code, String message) {
        return of(422, code, message);
    }

    static Rejection of(int status, String code, String message, JsonNode... errors) {
        var body = Json.object();
        body.putObject("error").put("code", code).put("message", message).set("errors", Json.array(Stream.of(errors)));
        return new Rejection(status, message, body);
    }
}
