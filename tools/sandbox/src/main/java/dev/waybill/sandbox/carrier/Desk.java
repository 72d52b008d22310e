package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Response;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What all of the carrier's routes share: the key, the faults, the account's mode and the press. */
final class Desk {

    private static final Gate.Wording WORDING = new Gate.Wording(
            EasyPostErrors.of(500, "INTERNAL_SERVER_ERROR", "Something went wrong on our end."),
            EasyPostErrors.of(429, "RATE_LIMITED", "Too many requests."));

    private final LabelPress press = new LabelPress(Duration.ofSeconds(3));
    private final Gate gate;
    private final Controls controls;
    private final String apiKey;

    Desk(Gate gate, Controls controls, String apiKey) {
        this.gate = gate;
        this.controls = controls;
        this.apiKey = apiKey;
    }

    Function<Request, Response> keyed(Operation operation, int status, Function<Request, JsonNode> route) {
        return request -> gate.pass(operation, WORDING, () -> answer(request, status, route));
    }

    /** A purchase, which can also meet the fault that its rates have expired. */
    Function<Request, Response> selling(Function<Request, JsonNode> route, Consumer<Request> expireRates) {
        return request -> gate.pass(Operation.BUY, WORDING, () -> answer(request, 200, route), () -> {
            expireRates.accept(request);
            return answer(request, 200, route);
        });
    }

    /** Files come from a store that asks for no key. */
    Function<Request, Response> download(String mediaType, Function<Request, Supplier<byte[]>> drawing) {
        return request -> gate.pass(
                Operation.DOWNLOAD_LABEL,
                WORDING,
                () -> Response.of(200, mediaType, press.print(drawing.apply(request))));
    }

    /** The key with {@code -2} behind it is that of another account. */
    boolean isOfSecondAccount(Request request) {
        return request.hasBasicLogin(apiKey + "-2", "");
    }

    boolean shows(Shipment shipment, Request request) {
        return shipment.details().ofSecondAccount() == isOfSecondAccount(request);
    }

    static JsonNode inMode(JsonNode json, Controls controls) {
        if (controls.isInProduction()) {
            if (json instanceof ObjectNode resource && resource.has("mode")) {
                resource.put("mode", "production");
            }
            json.forEach(part -> inMode(part, controls));
        }
        return json;
    }

    private Response answer(Request request, int status, Function<Request, JsonNode> route) {
        if (!request.hasBasicLogin(apiKey, "") && !isOfSecondAccount(request)) {
            throw EasyPostErrors.of(401, "UNAUTHORIZED", "The API key is missing or wrong.");
        }
        if (controls.refusesKey()) {
            throw EasyPostErrors.of(403, "APIKEY.INACTIVE", "This API key is no longer active.");
        }
        return Response.json(status, inMode(route.apply(request), controls));
    }
}
