package dev.waybill.delivery.packing;

import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.rule.Unacceptable;
import dev.waybill.delivery.shipment.Shipment;
import org.jspecify.annotations.Nullable;

/** Finds the box that a packer means. */
final class Boxes {

    private Boxes() {}

    /** Without a name, the one that the parcel is in, or else its method's. */
    static Box chosen(@Nullable String name, Shipment shipment, Setup setup) {
        if (name != null) {
            return setup.box(name).orElseThrow(() -> new Unacceptable("box", "is not the name of a box"));
        }
        Packing packing = shipment.handling().packing();
        return packing != null
                ? packing.parcel().box()
                : setup.methodOrFallback(shipment).box();
    }
}
