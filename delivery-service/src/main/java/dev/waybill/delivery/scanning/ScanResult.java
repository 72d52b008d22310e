package dev.waybill.delivery.scanning;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.problem.Refusal;
import org.jspecify.annotations.Nullable;

/** What became of one scan of a batch, with the HTTP status that it would have had alone. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record ScanResult(
        int status,
        @Nullable Boolean applied,
        @Nullable ShipmentView shipment,
        @Nullable Problem problem) {

    static ScanResult recorded(Shipment shipment, boolean applied) {
        return new ScanResult(200, applied, ShipmentViews.afterScan(shipment, applied), null);
    }

    static ScanResult refused(Refusal refusal) {
        return new ScanResult(refusal.problem().status(), null, null, refusal.problem());
    }
}
