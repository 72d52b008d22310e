package dev.waybill.dashboard.sms;

import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/sms")
class SmsController {

    private final Service orders;
    private final Notices notices;

    SmsController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    record Template(String event, String text, boolean enabled) {}

    record Wording(@Nullable String text, boolean enabled) {}

    record OptOut(String number) {}

    @GetMapping("/messages")
    String messages(
            @RequestParam(required = false) @Nullable String status,
            @RequestParam(required = false) @Nullable UUID orderId,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Route route = Route.to("/sms/messages")
                .with("status", status)
                .with("orderId", orderId)
                .page(cursor);
        model.addAttribute("account", Account.of(orders))
                .addAttribute("messages", orders.page(route, TextMessage.class));
        return "sms/messages";
    }

    @PostMapping("/messages/{id}/retry")
    ResponseEntity<Void> retry(@PathVariable UUID id) {
        orders.post(Route.to("/sms/messages/{id}/retry", id));
        return notices.stay("The message is queued again.");
    }

    @GetMapping("/templates")
    String templates(Model model) {
        model.addAttribute("account", Account.of(orders))
                .addAttribute(
                        "templates",
                        orders.page(Route.to("/sms/templates"), Template.class).items());
        return "sms/templates";
    }

    @PostMapping("/templates/{event}")
    ResponseEntity<Void> reword(@PathVariable String event, Wording wording) {
        orders.send(HttpMethod.PUT, Route.to("/sms/templates/{event}", event), wording);
        return notices.stay("The template is saved.");
    }

    @GetMapping("/opt-outs")
    String optOuts(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("account", Account.of(orders))
                .addAttribute("optOuts", orders.page(Route.to("/sms/opt-outs").page(cursor), OptOut.class));
        return "sms/opt-outs";
    }

    @PostMapping("/opt-outs")
    ResponseEntity<Void> optOut(@RequestParam String number) {
        orders.send(HttpMethod.PUT, Route.to("/sms/opt-outs/{number}", number), null);
        return notices.stay("That number gets no more messages.");
    }

    @PostMapping("/opt-outs/remove")
    ResponseEntity<Void> optIn(@RequestParam String number) {
        orders.send(HttpMethod.DELETE, Route.to("/sms/opt-outs/{number}", number), null);
        return notices.stay("That number gets messages again.");
    }
}
