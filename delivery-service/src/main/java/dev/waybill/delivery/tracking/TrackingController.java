package dev.waybill.delivery.tracking;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.tracking.TrackedParcel;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Tracking")
class TrackingController {
    private final Shipments shipments;
    private final TrackingLinks links;
    private final Setups setups;

    TrackingController(Shipments shipments, TrackingLinks links, Setups setups) {
        this.shipments = shipments;
        this.links = links;
        this.setups = setups;
    }

    @GetMapping("/api/v1/tracking/{token}")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(
            summary = "Show what a customer may see of a parcel",
            description = "The token ends the parcel's `trackingUrl`. It is unknown once the customer is erased.")
    TrackedParcel trackParcel(@PathVariable String token) {
        TrackingLinks.Parcel wanted = links.parcelOf(token).orElseThrow(TrackingController::unknown);
        List<Shipment> all = shipments.findByOrder(List.of(wanted.orderId()));
        Shipment shipment = all.stream()
                .filter(one -> one.consignment().sequence() == wanted.sequence()
                        && !one.consignment().erased())
                .findAny()
                .orElseThrow(TrackingController::unknown);

        Address shop = setups.current().sender();
        Label label = shipment.label();
        Sale sale = shipment.sale();
        return new TrackedParcel(
                shop == null ? null : shop.name(),
                shipment.consignment().reference(),
                wanted.sequence(),
                shipment.consignment().kind(),
                Steps.stageOf(shipment),
                label == null || label.carrier().equals(Label.OWN_FLEET) ? null : label.carrier(),
                shipment.trackingCode(),
                sale == null ? null : sale.trackingUrl(),
                Steps.of(shipment),
                all.stream()
                        .filter(one -> one.id().equals(shipment.id()) || one.status() != ShipmentStatus.VOIDED)
                        .map(this::sibling)
                        .toList());
    }

    private TrackedParcel.Sibling sibling(Shipment shipment) {
        Consignment asked = shipment.consignment();
        return new TrackedParcel.Sibling(
                asked.sequence(), asked.kind(), Steps.stageOf(shipment), links.tokenOf(shipment));
    }

    private static Refusal unknown() {
        return Refusal.notFound("parcel with this token");
    }
}
