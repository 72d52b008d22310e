package dev.waybill.dashboard.packing;

import dev.waybill.contracts.shipping.CustomsRequest;
import dev.waybill.contracts.shipping.CustomsView;
import dev.waybill.contracts.stock.Product;
import dev.waybill.dashboard.page.Countries;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Fingerprint;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/packing/{id}/customs")
class CustomsController {

    /** Each costs a call. */
    private static final int PRODUCTS_LOOKED_UP = 50;

    private final Service orders;
    private final Service delivery;
    private final Outages outages;
    private final Notices notices;

    CustomsController(Services services, Outages outages, Notices notices) {
        this.orders = services.orders();
        this.delivery = services.delivery();
        this.outages = outages;
        this.notices = notices;
    }

    @GetMapping
    String form(@PathVariable UUID id, Model model) {
        CustomsView customs = delivery.get(route(id), CustomsView.class);
        Map<String, Product> products = new HashMap<>();
        customs.items().stream()
                .filter(line -> !line.missing().isEmpty())
                .limit(PRODUCTS_LOOKED_UP)
                .forEach(line -> outages.ask(
                                orders, service -> service.find(Route.to("/products/{sku}", line.sku()), Product.class))
                        .flatMap(found -> found)
                        .ifPresent(product -> products.put(line.sku(), product)));
        List<CustomsLine> lines = customs.items().stream()
                .map(line -> new CustomsLine(line, products.get(line.sku())))
                .toList();
        model.addAttribute("labelling", Labelling.read(delivery, id))
                .addAttribute("customs", customs)
                .addAttribute("version", Fingerprint.of(customs))
                .addAttribute("lines", lines)
                .addAttribute("countries", Countries.ALL);
        return "packing/customs";
    }

    @PostMapping
    ResponseEntity<Void> fill(@PathVariable UUID id, @RequestBody CustomsRequest typed) {
        CustomsView before = delivery.get(route(id), CustomsView.class);
        Fingerprint.expect(Fingerprint.of(before), "The parcel's customs data was changed meanwhile.");
        delivery.send(HttpMethod.POST, route(id), typed);
        String page = "/packing/" + id;
        return new RememberCustoms(orders)
                .of(typed, before)
                .map(why -> notices.goAndWarn(page, "Saved for this parcel, but not on every product. " + why))
                .orElseGet(() -> notices.go(page, "The customs data is saved, on the products too."));
    }

    private static Route route(UUID id) {
        return Route.to("/shipments/{id}/customs", id);
    }
}
