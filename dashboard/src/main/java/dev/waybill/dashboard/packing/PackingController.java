package dev.waybill.dashboard.packing;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.contracts.shipping.BoxView;
import dev.waybill.contracts.shipping.MethodChoice;
import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.contracts.shipping.PackRequest;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Fingerprint;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/packing")
class PackingController {

    private final Service delivery;
    private final Outages outages;
    private final Notices notices;

    PackingController(Services services, Outages outages, Notices notices) {
        this.delivery = services.delivery();
        this.outages = outages;
        this.notices = notices;
    }

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        Route waiting = Route.to("/shipments").with("status", ShipmentStatus.PACKING);
        model.addAttribute("shipments", delivery.page(waiting.page(cursor), ShipmentView.class));
        return "packing/list";
    }

    @GetMapping("/{id}")
    String form(@PathVariable UUID id, Model model) {
        Labelling labelling = Labelling.read(delivery, id);
        List<MethodView> methods = delivery.all(Route.to("/shipping-methods"), MethodView.class);
        String usualBox = methods.stream()
                .filter(method -> method.name().equals(labelling.shipment().method()))
                .findAny()
                .map(MethodView::box)
                .orElse(null);
        model.addAttribute("labelling", labelling)
                .addAttribute("methods", methods)
                .addAttribute("boxes", delivery.all(Route.to("/boxes"), BoxView.class))
                .addAttribute("usualBox", usualBox);
        return "packing/parcel";
    }

    /** Is asked for again and again while the label is under way, also through an outage. */
    @GetMapping("/{id}/outcome")
    String outcome(@PathVariable UUID id, Model model) {
        model.addAttribute(
                        "labelling",
                        outages.ask(delivery, service -> Labelling.read(service, id))
                                .orElse(null))
                .addAttribute("path", "/packing/" + id);
        return "packing/outcome";
    }

    @PostMapping("/{id}")
    ResponseEntity<Void> pack(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String box,
            @RequestParam int weightGrams,
            @RequestParam(required = false) @Nullable String rate) {
        Fingerprint.expect(
                Labelling.read(delivery, id).packingVersion(), "The parcel was changed or packed meanwhile.");
        var request = new PackRequest(box, weightGrams, rate == null ? null : Offer.chosen(rate));
        var packed = new Labelling(delivery.post(Route.to("/shipments/{id}/pack", id), request, ShipmentView.class));
        return notices.stay("Packed: " + packed.packed() + ".");
    }

    @PostMapping("/{id}/method")
    ResponseEntity<Void> changeMethod(@PathVariable UUID id, @RequestParam String method) {
        Fingerprint.expect(Labelling.read(delivery, id).methodVersion(), "The parcel's method was changed meanwhile.");
        ShipmentView changed =
                delivery.post(Route.to("/shipments/{id}/method", id), new MethodChoice(method), ShipmentView.class);
        return notices.stay("The parcel goes by " + Objects.requireNonNullElse(changed.method(), method) + ".");
    }
}
