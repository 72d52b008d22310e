package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.carrier.ScanForms.ScanForm;
import dev.waybill.sandbox.carrier.print.SamplePaper;
import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Router;
import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import tools.jackson.databind.JsonNode;

/** EasyPost's manifests. */
final class ScanFormRoutes {

    private final Desk desk;
    private final Carrier carrier;
    private final ScanForms forms;
    private final Controls controls;

    ScanFormRoutes(Desk desk, Carrier carrier, ScanForms forms, Controls controls) {
        this.desk = desk;
        this.carrier = carrier;
        this.forms = forms;
        this.controls = controls;
    }

    void addTo(Router router) {
        router.add("POST /v2/scan_forms", desk.keyed(Operation.CREATE_SCAN_FORM, 201, this::create));
        router.add("GET /v2/scan_forms", desk.keyed(Operation.LIST_SCAN_FORMS, 200, this::list));
        router.add(
                "GET /v2/scan_forms/{}",
                desk.keyed(Operation.READ_SCAN_FORM, 200, request -> json(forms.find(request.id()), request)));
        router.add("GET /scan-forms/{}.pdf", desk.download("application/pdf", request -> {
            var form = forms.find(request.id());
            return () -> SamplePaper.draw("Scan form", form.trackingCodes());
        }));
    }

    /** The form that a shipment is on, or null. */
    JsonNode of(Shipment shipment, Request request) {
        return forms.holding(shipment).map(form -> json(form, request)).orElseGet(Json.MAPPER::nullNode);
    }

    private JsonNode create(Request request) {
        var body = request.json();
        var shipments = (body.has("scan_form") ? body.path("scan_form") : body)
                .path("shipments")
                .valueStream()
                .map(shipment -> shipment.path("id").asString(""))
                .distinct()
                .map(carrier::find)
                .toList();
        return json(forms.create(shipments), request);
    }

    private JsonNode list(Request request) {
        var page = Page.of(forms.all(), ScanForm::id, ScanForm::at, form -> true, request.parameters());
        return Json.object()
                .set("scan_forms", Json.array(page.items().stream().map(form -> json(form, request))))
                .put("has_more", page.hasMore());
    }

    private JsonNode json(ScanForm form, Request request) {
        boolean ready = !form.at().plus(controls.currentScanFormTime()).isAfter(Instant.now());
        var json = ShipmentJson.resource("ScanForm", form.id(), form.at())
                .put("status", ready ? "created" : "creating")
                .put("form_url", ready ? request.origin() + "/scan-forms/" + form.id() + ".pdf" : null)
                .put("batch_id", Ids.sibling("batch_", form.id()))
                .set("address", ShipmentJson.address(form.from()));
        form.trackingCodes().forEach(json.putArray("tracking_codes")::add);
        return Json.withNulls(json, "message", "form_file_type", "confirmation").without("mode");
    }
}
