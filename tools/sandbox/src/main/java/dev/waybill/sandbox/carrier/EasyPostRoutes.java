package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Response;
import dev.waybill.sandbox.http.Router;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The part of EasyPost's API, version 2, that buys and follows a label. */
final class EasyPostRoutes {

    private static final Gate.Wording WORDING = new Gate.Wording(
            EasyPostErrors.of(500, "INTERNAL_SERVER_ERROR", "Something went wrong on our end."),
            EasyPostErrors.of(429, "RATE_LIMITED", "Too many requests."));

    private final Map<String, Address> addresses = new ConcurrentHashMap<>();
    private final LabelPress press = new LabelPress(Duration.ofSeconds(3));
    private final Carrier carrier;
    private final Gate gate;
    private final Controls controls;
    private final String apiKey;

    EasyPostRoutes(Carrier carrier, Gate gate, Controls controls, String apiKey) {
        this.carrier = carrier;
        this.gate = gate;
        this.controls = controls;
        this.apiKey = apiKey;
    }

    void addTo(Router router) {
        router.add("POST /v2/addresses", keyed(Operation.CREATE_ADDRESS, this::createAddress));
        router.add("POST /v2/shipments", keyed(Operation.CREATE_SHIPMENT, this::createShipment));
        router.add(
                "GET /v2/shipments/{}",
                keyed(Operation.READ_SHIPMENT, request -> ok(request, carrier.find(request.id()))));
        router.add("GET /v2/shipments", keyed(Operation.LIST_SHIPMENTS, this::listShipments));
        router.add("POST /v2/shipments/{}/buy", this::buy);
        router.add("POST /v2/shipments/{}/rerate", keyed(Operation.RERATE, this::rerate));
        router.add(
                "POST /v2/shipments/{}/refund",
                keyed(Operation.REFUND, request -> ok(request, carrier.refund(request.id()))));
        router.add("GET /v2/trackers/trk_{}", keyed(Operation.READ_TRACKER, this::readTracker));
        router.add("GET /labels/{}.pdf", label("application/pdf", SampleLabel::pdf));
        router.add("GET /labels/{}.png", label("image/png", SampleLabel::png));
    }

    private Response createAddress(Request request) {
        var body = request.json();
        var address = address(body.has("address") ? body.path("address") : body, body);
        addresses.put(address.id(), address);
        return Response.json(201, ShipmentJson.address(address));
    }

    private Response createShipment(Request request) {
        var json = request.json().path("shipment");
        if (!Stream.of("to_address", "from_address", "parcel")
                .allMatch(name -> json.path(name).isObject())) {
            throw EasyPostErrors.of(422, "PARAMETER.REQUIRED", "A shipment needs to_address, from_address and parcel.");
        }
        var shipment = carrier.create(new Shipment.Details(
                json.path("reference").stringValue(null),
                address(json.path("to_address"), json.path("to_address")),
                address(json.path("from_address"), json.path("from_address")),
                json.path("parcel"),
                json.hasNonNull("customs_info"),
                json.at("/options/label_format").asString("").equalsIgnoreCase("PDF"),
                Instant.now()));
        return Response.json(201, ShipmentJson.shipment(shipment, request.origin()));
    }

    private Response listShipments(Request request) {
        var page = ShipmentPage.of(carrier.all(), request.parameters());
        var shipments = page.shipments().stream().map(shipment -> ShipmentJson.shipment(shipment, request.origin()));
        return Response.json(
                200, Json.object().set("shipments", Json.array(shipments)).put("has_more", page.hasMore()));
    }

    private Response buy(Request request) {
        Supplier<Response> buy = () -> {
            authenticate(request);
            return ok(
                    request,
                    carrier.buy(request.id(), request.json().at("/rate/id").asString("")));
        };
        return gate.pass(Operation.BUY, WORDING, buy, () -> {
            carrier.expireRates(request.id());
            return buy.get();
        });
    }

    private Response rerate(Request request) {
        return Response.json(200, Json.object().set("rates", ShipmentJson.rates(carrier.rerate(request.id()))));
    }

    private Response readTracker(Request request) {
        return Response.json(200, TrackerJson.tracker(carrier.findSold("shp_" + request.id())));
    }

    private Address address(JsonNode json, JsonNode options) {
        if (json.hasNonNull("id")) {
            return Optional.ofNullable(addresses.get(json.path("id").asString()))
                    .orElseThrow(Carrier::notFound);
        }
        var strict = isSet(options.path("verify_strict"));
        var address = Address.of(json, strict || isSet(options.path("verify")));
        if (strict && address.fate() == Fate.REFUSED) {
            throw EasyPostErrors.of(
                    422, "ADDRESS.VERIFY.FAILURE", "Unable to verify address.", ShipmentJson.addressNotFound());
        }
        return address;
    }

    /** A verification is asked for with {@code true} or with a list of its kinds. */
    private static boolean isSet(JsonNode option) {
        return option.asBoolean(false) || !option.isEmpty();
    }

    private Function<Request, Response> label(String contentType, Function<Shipment, byte[]> format) {
        return request -> gate.pass(Operation.DOWNLOAD_LABEL, WORDING, () -> {
            var shipment = carrier.findSold(request.id());
            return Response.of(200, contentType, press.print(() -> format.apply(shipment)));
        });
    }

    private Function<Request, Response> keyed(Operation operation, Function<Request, Response> route) {
        return request -> gate.pass(operation, WORDING, () -> {
            authenticate(request);
            return route.apply(request);
        });
    }

    private void authenticate(Request request) {
        if (!request.hasBasicLogin(apiKey, "")) {
            throw EasyPostErrors.of(401, "UNAUTHORIZED", "The API key is missing or wrong.");
        }
        if (controls.refusesKey()) {
            throw EasyPostErrors.of(403, "APIKEY.INACTIVE", "This API key is no longer active.");
        }
    }

    private static Response ok(Request request, Shipment shipment) {
        return Response.json(200, ShipmentJson.shipment(shipment, request.origin()));
    }
}
