package dev.waybill.dashboard.packing;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.RateChoice;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.ServiceDown;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/packing/{id}")
class RateController {

    private final Service delivery;
    private final Notices notices;

    RateController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @GetMapping("/rate")
    String form(@PathVariable UUID id, Model model) {
        model.addAttribute("labelling", Labelling.read(delivery, id));
        return "packing/rate";
    }

    /** Always answers with the part of the form that the rates go in, so that a failure is said in their place. */
    @GetMapping("/rates")
    String rates(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String box,
            @RequestParam(required = false) @Nullable Integer weightGrams,
            Model model) {
        Route route = Route.to("/shipments/{id}/rates", id).with("box", box).with("weightGrams", weightGrams);
        try {
            List<RateView> rates = delivery.awaitPage(route, RateView.class).items();
            model.addAttribute("offers", rates.stream().map(Offer::new).toList());
        } catch (Refused | ServiceDown failure) {
            model.addAttribute("offers", List.of()).addAttribute("why", failure.getMessage());
        }
        return "packing/rates";
    }

    @PostMapping("/rate")
    ResponseEntity<Void> choose(@PathVariable UUID id, @RequestParam(required = false) @Nullable String rate) {
        if (rate == null) {
            throw Refused.because("Choose one of the rates.");
        }
        RateChoice choice = Offer.chosen(rate);
        delivery.send(HttpMethod.POST, Route.to("/shipments/{id}/rate", id), choice);
        return notices.go("/packing/" + id, choice.carrier() + " " + choice.service() + " is chosen.");
    }

    @PostMapping("/accept-price")
    ResponseEntity<Void> agree(
            @PathVariable UUID id,
            @RequestParam String amount,
            @RequestParam String currency,
            @RequestAttribute Show show) {
        var price = new Money(amount, currency);
        delivery.send(HttpMethod.POST, Route.to("/shipments/{id}/accept-price", id), price);
        return notices.stayAndFollow(
                () -> new LabelProgress(delivery, show).of(id, "Up to " + price.text() + " is agreed."));
    }
}
