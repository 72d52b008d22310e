package dev.waybill.delivery.scanning;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.servicekit.problem.Refusal;
import org.jspecify.annotations.Nullable;

/** What became of one scan of a batch, with the HTTP status that it would have had alone. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record ScanResult(
        int status,
        @Nullable Boolean applied,
        @Nullable ShipmentView shipment,
        @Nullable Problem problem) {

    static ScanResult recorded(ShipmentView shipment) {
        return new ScanResult(200, shipment.applied(), shipment, null);
    }

    static ScanResult refused(Refusal refusal) {
        return new ScanResult(refusal.problem().status(), null, null, refusal.problem());
    }
}
