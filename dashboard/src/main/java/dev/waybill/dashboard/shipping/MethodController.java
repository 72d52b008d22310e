package dev.waybill.dashboard.shipping;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.shipping.BoxView;
import dev.waybill.contracts.shipping.MethodMapped;
import dev.waybill.contracts.shipping.MethodMapping;
import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** A name travels as a parameter here, because it is free text. */
@Controller
@RequestMapping("/shipping")
class MethodController {

    private final Service delivery;
    private final Notices notices;

    MethodController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @GetMapping
    String list(Model model) {
        model.addAttribute("unknown", UnknownMethods.from(delivery)).addAttribute("boxes", boxes());
        return "shipping/list";
    }

    @GetMapping("/method")
    String form(@RequestParam(required = false) @Nullable String name, Model model) {
        model.addAttribute("saved", name == null ? null : delivery.versioned(route(name), MethodView.class))
                .addAttribute("boxes", boxes());
        return "shipping/method";
    }

    @PostMapping("/methods")
    ResponseEntity<Void> add(@RequestParam String name, MethodForm form) {
        if (delivery.find(route(name), MethodView.class).isPresent()) {
            throw Refused.invalid("That method exists already.", List.of(new Problem.FieldError("/name", "is taken")));
        }
        return save(name, form);
    }

    @PostMapping("/method")
    ResponseEntity<Void> save(@RequestParam String name, MethodForm form) {
        delivery.send(HttpMethod.PUT, route(name).ifUnchanged(), form.toRequest());
        return notices.go("/shipping", name + " is saved.");
    }

    @PostMapping("/method/delete")
    ResponseEntity<Void> delete(@RequestParam String name) {
        delivery.send(HttpMethod.DELETE, route(name).ifUnchanged(), null);
        return notices.go("/shipping", name + " is deleted.");
    }

    @PostMapping("/map")
    ResponseEntity<Void> map(@RequestParam String name, @RequestParam String method) {
        MethodMapped mapped =
                delivery.post(Route.to("/unknown-methods/map"), new MethodMapping(name, method), MethodMapped.class);
        return notices.stay("“%s” now means %s. %s went on."
                .formatted(name, mapped.method().name(), Show.count(mapped.parcels(), "parcel")));
    }

    private List<BoxView> boxes() {
        return delivery.all(Route.to("/boxes"), BoxView.class);
    }

    private static Route route(String name) {
        return Route.to("/shipping-methods/{name}", name);
    }
}
