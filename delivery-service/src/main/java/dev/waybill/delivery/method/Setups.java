package dev.waybill.delivery.method;

import dev.waybill.delivery.shipment.Shipment;

/** Gives the setup that is in force. */
public interface Setups {

    /** At most a second behind another instance's edit, so that an order costs no statement for it. */
    Setup current();

    /** As it is stored now. */
    Setup fresh();

    /** The current one, unless the shipment has a method that this instance has yet to hear of. */
    default Setup knowing(Shipment shipment) {
        Setup setup = current();
        String method = shipment.handling().method();
        return method == null || setup.method(method).isPresent() ? setup : fresh();
    }
}
