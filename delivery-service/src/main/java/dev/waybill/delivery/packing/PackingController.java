package dev.waybill.delivery.packing;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.contracts.shipping.MethodChoice;
import dev.waybill.contracts.shipping.PackRequest;
import dev.waybill.contracts.shipping.RateChoice;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/shipments/{id}")
@Allow(Role.WORKER)
@Tag(name = "Packing")
class PackingController {

    private final DecideParcels parcels;
    private final QuoteRates rates;
    private final ShipmentViews views;

    PackingController(DecideParcels parcels, QuoteRates rates, ShipmentViews views) {
        this.parcels = parcels;
        this.rates = rates;
        this.views = views;
    }

    @PostMapping("/pack")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Give a parcel's box and weight", description = "Other figures replace its label.")
    ShipmentView packParcel(@PathVariable UUID id, @Valid @RequestBody PackRequest given, Caller caller) {
        return views.of(parcels.pack(id, given, caller));
    }

    @PostMapping("/method")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Send a parcel by another method")
    ShipmentView changeMethod(@PathVariable UUID id, @Valid @RequestBody MethodChoice given, Caller caller) {
        return views.of(parcels.changeMethod(id, given.method(), caller));
    }

    @GetMapping("/rates")
    @Operation(summary = "Ask the carrier what each service would cost, cheapest first")
    Page<RateView> listRates(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String box,
            @RequestParam(required = false) @Nullable Integer weightGrams)
            throws InterruptedException {
        return new Page<>(rates.ratesFor(id, box, weightGrams), null);
    }

    @PostMapping("/rate")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Choose a parcel's service")
    ShipmentView chooseRate(@PathVariable UUID id, @Valid @RequestBody RateChoice given, Caller caller) {
        return views.of(parcels.chooseRate(id, given, caller));
    }

    @PostMapping("/accept-price")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Agree to a price that is over the method's highest")
    ShipmentView acceptPrice(@PathVariable UUID id, @Valid @RequestBody Money price, Caller caller) {
        return views.of(parcels.acceptPrice(id, price, caller));
    }

    @PostMapping("/accept-address")
    @Allow({Role.SHOP, Role.WORKER})
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Ship to an address that verification refused")
    ShipmentView acceptAddress(@PathVariable UUID id, Caller caller) {
        return views.of(parcels.acceptAddress(id, caller));
    }
}
