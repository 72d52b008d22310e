package dev.waybill.delivery.carrier.ownfleet;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.method.Carrier;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Labels a shipment on the spot. The label is only a code until somebody prints it. */
@Component
public class OwnFleet implements Carrier {

    private final TrackingCodes codes = new TrackingCodes();
    private final LabelPrinter printer;

    public OwnFleet(LabelPrinter printer) {
        this.printer = printer;
    }

    @Override
    public CarrierKind kind() {
        return CarrierKind.OWN_FLEET;
    }

    @Override
    public Shipment takeUp(Shipment shipment, Method method, Setup setup, Instant now) {
        return printer.objectionTo(shipment.consignment().shipTo())
                .map(objection -> shipment.needing(new Attention(Cause.UNPRINTABLE, objection)))
                .orElseGet(() -> shipment.issued(new Label(Label.OWN_FLEET, codes.next(now))));
    }
}
