package dev.waybill.delivery.bench;

import dev.waybill.delivery.shipment.Consignment;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A parcel's place in a batch.
 *
 * @param checks null until the first
 * @param steps how often they have changed
 */
record Place(
        UUID shipmentId,
        Batch batch,
        int position,
        @Nullable Checks checks,
        long steps) {

    Checks checksFor(Consignment asked) {
        return checks == null ? Checks.none(asked) : checks.standingFor(asked);
    }
}
