package dev.waybill.delivery.restore;

import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import java.util.List;
import org.springframework.stereotype.Service;

/** Gives shipments the labels that were found for them, and the carrier those that they cannot use. */
@Service
class AdoptFound {

    private final FoundLabels found;
    private final CarrierRecords carrier;

    AdoptFound(FoundLabels found, CarrierRecords carrier) {
        this.found = found;
        this.carrier = carrier;
    }

    /** The event must be applied to each of these shipments, in this transaction. */
    ChangeShipments.Event labelsOf(List<Shipment> parcels) {
        List<FoundLabel> labels = found.take(parcels);
        return (shipment, now) -> {
            List<FoundLabel> own =
                    labels.stream().filter(label -> label.isOf(shipment)).toList();
            Shipment after = shipment;
            for (FoundLabel label : own) {
                after = after.restored().found(label.reference(), label.label(), label.madeFor(), now);
            }
            for (FoundLabel label : own) {
                if (!after.hasBooking(label.reference())) {
                    carrier.giveUp(shipment, label.reference());
                }
            }
            return after;
        };
    }
}
