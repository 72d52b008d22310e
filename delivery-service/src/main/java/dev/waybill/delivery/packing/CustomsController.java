package dev.waybill.delivery.packing;

import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.contracts.shipping.CustomsRequest;
import dev.waybill.contracts.shipping.CustomsView;
import dev.waybill.delivery.customs.Declaration;
import dev.waybill.delivery.customs.Fact;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/shipments/{id}/customs")
@Tag(name = "Packing")
class CustomsController {

    private final Shipments shipments;
    private final Setups setups;
    private final DecideParcels parcels;
    private final ShipmentViews views;

    CustomsController(Shipments shipments, Setups setups, DecideParcels parcels, ShipmentViews views) {
        this.shipments = shipments;
        this.setups = setups;
        this.parcels = parcels;
        this.views = views;
    }

    @GetMapping
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Show what would be declared for a parcel, and what is missing")
    CustomsView getCustoms(@PathVariable UUID id) {
        Shipment shipment = shipments.get(id);
        Setup setup = setups.current();
        Declaration declared = Declaration.of(shipment, setup.sender());
        return new CustomsView(
                setup.needsPapers(shipment),
                declared.currency(),
                declared.lines().stream().map(CustomsController::view).toList(),
                shipment.handling().customs().exportCode(),
                declared.exportCode() == null);
    }

    @PostMapping
    @Allow({Role.SHOP, Role.WORKER})
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Fill in a parcel's customs data")
    ShipmentView fillCustoms(@PathVariable UUID id, @Valid @RequestBody CustomsRequest given, Caller caller) {
        return views.of(parcels.fillCustoms(id, given, caller));
    }

    private static CustomsView.Line view(Declaration.Line line) {
        BigDecimal value = line.value();
        return new CustomsView.Line(
                line.sku(),
                line.name(),
                line.quantity(),
                line.hsCode(),
                line.originCountry(),
                line.unitGrams(),
                value == null
                        ? null
                        : value.divide(BigDecimal.valueOf(line.quantity()), value.scale(), RoundingMode.UP)
                                .toPlainString(),
                line.missing().stream().map(Fact::field).toList());
    }
}
