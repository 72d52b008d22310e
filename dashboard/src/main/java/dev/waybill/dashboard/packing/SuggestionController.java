package dev.waybill.dashboard.packing;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Fingerprint;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.UUID;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;

/** The two ways on from an address that the carrier could not verify. Each holds only for the addresses shown. */
@Controller
@RequestMapping("/packing/{id}")
class SuggestionController {

    private final Service orders;
    private final Service delivery;
    private final Notices notices;

    SuggestionController(Services services, Notices notices) {
        this.orders = services.orders();
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @PostMapping("/take-address")
    ResponseEntity<Void> take(@PathVariable UUID id, @RequestAttribute Show show) {
        ShipmentView shipment = asShown(id);
        Address written = shipment.shipTo();
        Address place = shipment.suggestedAddress();
        if (place == null) {
            throw Refused.because("The carrier suggests no other address for this parcel.");
        }
        // The carrier knows places, not people.
        var corrected = new Address(
                written.name(),
                place.street1(),
                place.street2(),
                place.city(),
                place.region(),
                place.postcode(),
                place.country(),
                written.company(),
                written.phone());
        orders.send(HttpMethod.PUT, Route.to("/orders/{id}/ship-to", shipment.orderId()), corrected);
        return notices.stayAndFollow(() -> {
            Labelling now = Labelling.read(delivery, id);
            return now.shipment().shipTo().equals(written) && now.helps("accept_address")
                    ? Outcome.underWay("The order has the suggested address. Its parcel has yet to hear of it.")
                    : new LabelProgress(delivery, show).of(id, "The order has the suggested address.");
        });
    }

    @PostMapping("/accept-address")
    ResponseEntity<Void> shipAsWritten(@PathVariable UUID id, @RequestAttribute Show show) {
        asShown(id);
        delivery.send(HttpMethod.POST, Route.to("/shipments/{id}/accept-address", id), null);
        return notices.stayAndFollow(
                () -> new LabelProgress(delivery, show).of(id, "The address stands as it is written."));
    }

    private ShipmentView asShown(UUID id) {
        Labelling labelling = Labelling.read(delivery, id);
        Fingerprint.expect(labelling.addressVersion(), "The address was changed meanwhile, so nothing was done.");
        return labelling.shipment();
    }
}
