package dev.waybill.dashboard.people;

import dev.waybill.contracts.people.CopyState;
import dev.waybill.contracts.people.KeyRole;
import dev.waybill.contracts.people.KeyView;
import dev.waybill.contracts.people.NewKey;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/keys")
class KeyController {

    private static final Route KEYS = Route.to("/keys");

    private final Service orders;
    private final Notices notices;

    KeyController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    @GetMapping
    String list(Model model) {
        model.addAttribute("keys", orders.all(KEYS, KeyView.class))
                .addAttribute("copy", orders.get(PeopleController.UNCONFIRMED, CopyState.class));
        return "people/keys";
    }

    @GetMapping("/new")
    String form() {
        return "people/key";
    }

    @PostMapping
    ResponseEntity<Void> add(@RequestParam String name, @RequestParam KeyRole role) {
        String key = orders.post(KEYS, new NewKey(name, role), KeyView.class).key();
        return key == null
                ? notices.goAndWarn(
                        "/keys",
                        "The key " + name
                                + " is made, and is not shown twice. If you missed it, remove it and make another.")
                : notices.goWithSecret(
                        "/keys", "The key " + name + " is made. Copy it now: it is shown only this once.", key);
    }

    @PostMapping("/remove")
    ResponseEntity<Void> remove(@RequestParam String name) {
        orders.send(HttpMethod.DELETE, Route.to("/keys/{name}", name), null);
        return notices.stay("The key " + name + " is removed.");
    }
}
