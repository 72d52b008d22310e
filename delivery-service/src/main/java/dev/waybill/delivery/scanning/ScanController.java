package dev.waybill.delivery.scanning;

import dev.waybill.contracts.shipment.ScanResults;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Allow(Role.WORKER)
@Tag(name = "Scans")
class ScanController {

    record ScanBatch(@NotNull @Size(min = 1, max = 1000) List<@NotNull @Valid ScanRequest> scans) {}

    record OtherLabel(
            @NotBlank @Size(max = 100) String carrier,
            @NotBlank @Size(max = 100) String trackingCode) {}

    private final ScanParcels parcels;
    private final MendJourneys journeys;
    private final ShipmentViews views;

    ScanController(ScanParcels parcels, MendJourneys journeys, ShipmentViews views) {
        this.parcels = parcels;
        this.journeys = journeys;
        this.views = views;
    }

    @PostMapping("/api/v1/shipments/{id}/scans")
    @Allow({Role.WORKER, Role.DRIVER})
    @Operation(
            summary = "Report where a parcel is",
            description = "Only an admin may report `lost`, and a driver only on the parcels of their own round.")
    ShipmentView scanParcel(@PathVariable UUID id, @Valid @RequestBody ScanRequest scan, Caller caller) {
        return parcels.scan(id, scan, caller);
    }

    @PostMapping("/api/v1/scans")
    @Operation(summary = "Report on a whole van", description = "Each scan gets a result of its own, in order.")
    ScanResults scanParcels(@Valid @RequestBody ScanBatch batch, Caller caller) {
        return new ScanResults(parcels.scanAll(batch.scans(), caller));
    }

    @PostMapping("/api/v1/shipments/{id}/shipped-elsewhere")
    @Allow({Role.SHOP, Role.WORKER})
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Record that a parcel left under a label that is not Waybill's, and void Waybill's")
    ShipmentView shipElsewhere(@PathVariable UUID id, @Valid @RequestBody OtherLabel given, Caller caller) {
        var label = new Label(given.carrier().strip(), Label.codeAsTyped(given.trackingCode()));
        return views.of(journeys.shipElsewhere(id, label, caller));
    }

    @DeleteMapping("/api/v1/shipments/{id}/scans/{scanId}")
    @Allow(Role.ADMIN)
    @Operation(summary = "Take back a person's wrong scan")
    ShipmentView takeBackScan(@PathVariable UUID id, @PathVariable UUID scanId, Caller caller) {
        return views.of(journeys.takeBack(id, scanId, caller));
    }
}
