package dev.waybill.sandbox.http;

import tools.jackson.databind.JsonNode;

/** A provider's refusal of a call, with the body that it would send. */
public final class Rejection extends RuntimeException {

    private final transient Response response;

    public Rejection(int status, String message, JsonNode body) {
        super(message, null, false, false);
        response = Response.json(status, body);
    }

    public Response response() {
        return response;
    }
}
