package dev.waybill.dashboard.sms;

import dev.waybill.contracts.sms.OptOut;
import dev.waybill.contracts.sms.TextMessage;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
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
import org.springframework.web.bind.annotation.RequestAttribute;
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
                .addAttribute("messages", orders.page(route, TextMessage.class).map(ListedText::new));
        return "sms/messages";
    }

    @PostMapping("/messages/{id}/retry")
    ResponseEntity<Void> retry(@PathVariable UUID id, @RequestAttribute Show show) {
        orders.post(Route.to("/sms/messages/{id}/retry", id));
        return notices.stayAndFollow(
                () -> new ListedText(orders.get(Route.to("/sms/messages/{id}", id), TextMessage.class))
                        .outcome(Account.of(orders), show));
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
        return notices.stay(
                "Waybill writes to that number again. If its owner ever sent STOP, the provider lets messages through only after their START.");
    }
}
