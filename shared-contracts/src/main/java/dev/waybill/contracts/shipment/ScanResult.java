package dev.waybill.contracts.shipment;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Problem;
import org.jspecify.annotations.Nullable;

/** What became of one scan of a batch, with the HTTP status that it would have had alone. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ScanResult(
        int status,
        @Nullable Boolean applied,
        @Nullable ShipmentView shipment,
        @Nullable Problem problem) {

    public static ScanResult recorded(ShipmentView shipment) {
        return new ScanResult(200, shipment.applied(), shipment, null);
    }

    public static ScanResult refused(Problem problem) {
        return new ScanResult(problem.status(), null, null, problem);
    }
}
