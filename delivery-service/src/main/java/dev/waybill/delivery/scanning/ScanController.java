package dev.waybill.delivery.scanning;

import dev.waybill.delivery.shipment.ShipmentView;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Allow(Role.WORKER)
@Tag(name = "Scans")
class ScanController {

    record ScanBatch(@NotNull @Size(min = 1, max = 1000) List<@NotNull @Valid ScanRequest> scans) {}

    record ScanResults(List<ScanResult> items) {}

    private final ScanParcels parcels;

    ScanController(ScanParcels parcels) {
        this.parcels = parcels;
    }

    @PostMapping("/api/v1/shipments/{id}/scans")
    @Operation(summary = "Report where a parcel is", description = "Only an admin may report `lost`.")
    ShipmentView scanParcel(@PathVariable UUID id, @Valid @RequestBody ScanRequest scan, Caller caller) {
        return ShipmentView.of(parcels.scan(id, scan, caller));
    }

    @PostMapping("/api/v1/scans")
    @Operation(summary = "Report on a whole van", description = "Each scan gets a result of its own, in order.")
    ScanResults scanParcels(@Valid @RequestBody ScanBatch batch, Caller caller) {
        return new ScanResults(parcels.scanAll(batch.scans(), caller));
    }
}
