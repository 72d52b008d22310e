package dev.waybill.sandbox.carrier;

import static dev.waybill.sandbox.carrier.EasyPostErrors.refusal;

import dev.waybill.sandbox.carrier.print.LabelFormat;
import dev.waybill.sandbox.carrier.print.SampleLabel;
import dev.waybill.sandbox.carrier.print.SamplePaper;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Router;
import java.time.Instant;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The part of EasyPost's API, version 2, that buys and follows a label. */
final class ShipmentRoutes {

    private final Desk desk;
    private final Carrier carrier;
    private final Addresses addresses;
    private final ScanFormRoutes scanForms;

    ShipmentRoutes(Desk desk, Carrier carrier, Addresses addresses, ScanFormRoutes scanForms) {
        this.desk = desk;
        this.carrier = carrier;
        this.addresses = addresses;
        this.scanForms = scanForms;
    }

    void addTo(Router router) {
        router.add("POST /v2/addresses", desk.keyed(Operation.CREATE_ADDRESS, 201, this::createAddress));
        router.add("POST /v2/shipments", desk.keyed(Operation.CREATE_SHIPMENT, 201, this::create));
        router.add("GET /v2/shipments", desk.keyed(Operation.LIST_SHIPMENTS, 200, this::list));
        router.add("GET /v2/shipments/{}", desk.keyed(Operation.READ_SHIPMENT, 200, this::read));
        router.add("POST /v2/shipments/{}/buy", desk.selling(this::buy, request -> carrier.expireRates(request.id())));
        router.add("POST /v2/shipments/{}/rerate", desk.keyed(Operation.RERATE, 200, this::rerate));
        router.add("POST /v2/shipments/{}/refund", desk.keyed(Operation.REFUND, 200, this::refund));
        router.add("GET /v2/shipments/{}/label", desk.keyed(Operation.CONVERT_LABEL, 200, this::convert));
        router.add("GET /v2/trackers/trk_{}", desk.keyed(Operation.READ_TRACKER, 200, this::readTracker));
        for (var format : LabelFormat.values()) {
            router.add("GET /labels/{}." + format.extension(), desk.download(format.mediaType(), request -> {
                var label = carrier.findSold(request.id()).label();
                return () -> SampleLabel.draw(label, format);
            }));
        }
        router.add("GET /forms/{}.pdf", desk.download("application/pdf", request -> {
            var invoice = carrier.findSold(request.id()).invoice().orElseThrow(Carrier::notFound);
            return () -> SamplePaper.draw("Commercial invoice", invoice);
        }));
    }

    private JsonNode createAddress(Request request) {
        var body = request.json();
        return ShipmentJson.address(
                addresses.store(addresses.read(body.has("address") ? body.path("address") : body, body)));
    }

    private JsonNode create(Request request) {
        var json = request.json().path("shipment");
        if (!Stream.of("to_address", "from_address", "parcel")
                .allMatch(name -> json.path(name).isObject())) {
            throw refusal("PARAMETER.REQUIRED", "A shipment needs to_address, from_address and parcel.");
        }
        var details = new Shipment.Details(
                json.path("reference").stringValue(null),
                addresses.read(json.path("to_address"), json.path("to_address")),
                addresses.read(json.path("from_address"), json.path("from_address")),
                json.path("parcel"),
                json.hasNonNull("customs_info") ? Customs.complete(json.path("customs_info")) : null,
                format(json.at("/options/label_format").stringValue("PNG")),
                json.path("is_return").asBoolean(false),
                json.at("/options/cod_amount").stringValue(null),
                desk.isOfSecondAccount(request),
                Instant.now());
        return json(carrier.create(details), request);
    }

    private JsonNode list(Request request) {
        boolean soldOnly = !"false".equals(request.parameters().get("purchased"));
        var page = Page.of(
                carrier.all(),
                Shipment::id,
                it -> it.details().at(),
                it -> desk.shows(it, request) && (!soldOnly || it.postage() != null),
                request.parameters());
        return Json.object()
                .set("shipments", Json.array(page.items().stream().map(shipment -> json(shipment, request))))
                .put("has_more", page.hasMore());
    }

    private JsonNode read(Request request) {
        return json(carrier.find(ownId(request)), request);
    }

    private JsonNode buy(Request request) {
        return json(carrier.buy(ownId(request), request.json().at("/rate/id").asString("")), request);
    }

    private JsonNode rerate(Request request) {
        return Json.object().set("rates", ShipmentJson.rates(carrier.rerate(ownId(request))));
    }

    private JsonNode refund(Request request) {
        return json(carrier.refund(ownId(request)), request);
    }

    private JsonNode convert(Request request) {
        return json(
                carrier.convert(ownId(request), format(request.parameters().getOrDefault("file_format", ""))), request);
    }

    private JsonNode readTracker(Request request) {
        return TrackerJson.tracker(carrier.findSold("shp_" + request.id()));
    }

    private String ownId(Request request) {
        if (!desk.shows(carrier.find(request.id()), request)) {
            throw Carrier.notFound();
        }
        return request.id();
    }

    private JsonNode json(Shipment shipment, Request request) {
        return ShipmentJson.shipment(shipment, request.origin()).set("scan_form", scanForms.of(shipment, request));
    }

    private static LabelFormat format(String name) {
        return LabelFormat.named(name)
                .orElseThrow(() -> refusal("SHIPMENT.POSTAGE.INVALID_FORMAT", "A label is PNG, PDF or ZPL."));
    }
}
