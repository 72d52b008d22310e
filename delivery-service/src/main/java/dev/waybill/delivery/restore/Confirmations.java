package dev.waybill.delivery.restore;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentObserver;
import java.util.List;
import org.springframework.stereotype.Component;

/** Once a person has confirmed the last parcel that waited after a restore, new orders count as new again. */
@Component
class Confirmations implements ShipmentObserver {

    private final Progress progress;

    Confirmations(Progress progress) {
        this.progress = progress;
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        if (changes.stream().anyMatch(Confirmations::confirms)) {
            progress.confirmIfNoneWaits();
        }
    }

    private static boolean confirms(ShipmentChange change) {
        Shipment before = change.before();
        return change.retried() && before != null && before.needs(Cause.RESTORED);
    }
}
