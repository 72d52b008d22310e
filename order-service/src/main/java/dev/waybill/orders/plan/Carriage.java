package dev.waybill.orders.plan;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.ShipmentSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * How a parcel travels, as delivery last said.
 *
 * @param collect what it was to collect at the door when it left; null until then
 * @param test whether its label is one that no carrier takes
 */
public record Carriage(
        @Nullable String method,
        @Nullable String service,
        @Nullable Money cost,
        @Nullable String trackingUrl,
        @Nullable String customerUrl,
        @Nullable Money collect,
        boolean test) {

    public static final Carriage UNKNOWN = new Carriage(null, null, null, null, null, null, false);

    static Carriage of(ShipmentSnapshot report) {
        ShipmentSnapshot.InForce plan = report.plan();
        return new Carriage(
                report.method(),
                report.service(),
                report.cost(),
                report.trackingUrl(),
                report.customerUrl(),
                plan != null && report.status().hasLeft() ? plan.collect() : null,
                report.test());
    }
}
