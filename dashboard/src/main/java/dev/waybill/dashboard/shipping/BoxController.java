package dev.waybill.dashboard.shipping;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.shipping.BoxRequest;
import dev.waybill.contracts.shipping.BoxView;
import dev.waybill.dashboard.page.Notices;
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

@Controller
@RequestMapping("/shipping")
class BoxController {

    private final Service delivery;
    private final Notices notices;

    BoxController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @GetMapping("/box")
    String form(@RequestParam(required = false) @Nullable String name, Model model) {
        model.addAttribute("saved", name == null ? null : delivery.versioned(route(name), BoxView.class));
        return "shipping/box";
    }

    @PostMapping("/boxes")
    ResponseEntity<Void> add(@RequestParam String name, BoxRequest box) {
        if (delivery.find(route(name), BoxView.class).isPresent()) {
            throw Refused.invalid("That box exists already.", List.of(new Problem.FieldError("/name", "is taken")));
        }
        return save(name, box);
    }

    @PostMapping("/box")
    ResponseEntity<Void> save(@RequestParam String name, BoxRequest box) {
        delivery.send(HttpMethod.PUT, route(name).ifUnchanged(), box);
        return notices.go("/shipping", name + " is saved.");
    }

    @PostMapping("/box/delete")
    ResponseEntity<Void> delete(@RequestParam String name) {
        delivery.send(HttpMethod.DELETE, route(name).ifUnchanged(), null);
        return notices.go("/shipping", name + " is deleted.");
    }

    private static Route route(String name) {
        return Route.to("/boxes/{name}", name);
    }
}
