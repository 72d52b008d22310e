package dev.waybill.dashboard.bench;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.CallBack;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.Optional;
import java.util.UUID;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The banner that every page of the packing room asks for again and again. */
@Controller
@RequestMapping("/bench/call-backs")
class CallBackController {

    private static final int MOST_SHOWN = 10;

    private final Service delivery;
    private final Outages outages;

    CallBackController(Services services, Outages outages) {
        this.delivery = services.delivery();
        this.outages = outages;
    }

    @GetMapping
    String list(Model model) {
        Optional<Page<CallBack>> page = outages.ask(
                delivery, service -> service.page(Route.to("/call-backs").page(null, MOST_SHOWN), CallBack.class));
        model.addAttribute(
                        "recalled",
                        page.map(found -> found.items().stream()
                                        .map(Recalled::new)
                                        .toList())
                                .orElse(null))
                .addAttribute("more", page.map(Page::next).isPresent());
        return "bench/call-backs :: list";
    }

    @PostMapping("/{id}")
    String pull(@PathVariable UUID id, @RequestParam CallBack.Reason reason, Model model) {
        delivery.send(HttpMethod.POST, Route.to("/call-backs/{id}/pulled", id), new CallBack.Pulled(reason));
        return list(model);
    }
}
