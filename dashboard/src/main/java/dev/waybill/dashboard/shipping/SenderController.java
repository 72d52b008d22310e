package dev.waybill.dashboard.shipping;

import dev.waybill.contracts.shipping.AccountRequest;
import dev.waybill.contracts.shipping.AccountView;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.contracts.shipping.ShipFromView;
import dev.waybill.dashboard.page.Countries;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Refused;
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

/** The shop as its carriers know it: its address and its account. */
@Controller
@RequestMapping("/shipping")
class SenderController {

    private static final Route ADDRESS = Route.to("/ship-from");
    private static final Route ACCOUNT = Route.to("/carriers/easypost");

    private final Service delivery;
    private final Notices notices;

    SenderController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @GetMapping("/address")
    String address(Model model) {
        model.addAttribute("saved", delivery.versioned(ADDRESS, ShipFromView.class))
                .addAttribute("countries", Countries.ALL);
        return "shipping/address";
    }

    @PostMapping("/address")
    ResponseEntity<Void> saveAddress(ShipFrom address) {
        delivery.send(HttpMethod.PUT, ADDRESS.ifUnchanged(), address);
        return notices.stay("The address is saved. Labels that are made from now on have it.");
    }

    @GetMapping("/account")
    String account(Model model) {
        model.addAttribute("saved", delivery.versioned(ACCOUNT, AccountView.class));
        return "shipping/account";
    }

    @PostMapping("/account")
    ResponseEntity<Void> saveAccount(AccountRequest secrets) {
        if (secrets.apiKey() == null && secrets.webhookSecret() == null) {
            throw Refused.because("Type a new key or a new secret. Nothing was changed.");
        }
        delivery.send(HttpMethod.PUT, ACCOUNT.ifUnchanged(), secrets);
        return notices.stay("Saved. The next label shows whether EasyPost accepts it.");
    }
}
