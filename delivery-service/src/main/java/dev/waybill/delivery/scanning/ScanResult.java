package dev.waybill.delivery.scanning;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Problem;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentView;
import dev.waybill.servicekit.problem.Refusal;
import org.jspecify.annotations.Nullable;

/** What became of one scan of a batch, with the HTTP status that it would have had alone. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record ScanResult(
        int status,
        @Nullable ShipmentView shipment,
        @Nullable Problem problem) {

    static ScanResult recorded(Shipment shipment) {
        return new ScanResult(200, ShipmentView.of(shipment), null);
    }

    static ScanResult refused(Refusal refusal) {
        return new ScanResult(refusal.problem().status(), null, refusal.problem());
    }
}
