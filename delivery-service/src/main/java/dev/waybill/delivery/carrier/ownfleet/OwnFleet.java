package dev.waybill.delivery.carrier.ownfleet;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Carrier;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;

/** Labels a shipment on the spot. The label is only a code until somebody prints it. */
@Component
@ConditionalOnProperty(name = "waybill.carrier", havingValue = Label.OWN_FLEET, matchIfMissing = true)
class OwnFleet implements Carrier {

    private final TrackingCodes codes = new TrackingCodes();
    private final LabelPrinter printer;

    OwnFleet(LabelPrinter printer) {
        this.printer = printer;
    }

    @Override
    public Shipment takeUp(Shipment shipment, Instant now) {
        return printer.objectionTo(shipment.consignment().shipTo())
                .map(objection -> shipment.needing(new Attention(Cause.UNPRINTABLE, objection)))
                .orElseGet(() -> shipment.issued(new Label(Label.OWN_FLEET, codes.next(now))));
    }
}
