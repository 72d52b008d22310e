package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.delivery.customs.Declaration;
import dev.waybill.delivery.method.Carrier;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.rate.CashOnDelivery;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Stops a shipment that lacks what a purchase needs. Buying takes calls, so it is left to {@link BuyLabels}. */
@Component
public class EasyPost implements Carrier {

    @Override
    public CarrierKind kind() {
        return CarrierKind.EASYPOST;
    }

    @Override
    public Shipment takeUp(Shipment shipment, Method method, Setup setup, Instant now) {
        Consignment asked = shipment.consignment();
        CashOnDelivery cash = method.cashFor(asked).orElse(null);
        if (cash != null && !cash.canBeCollected(setup.sender(), asked.shipTo())) {
            return shipment.needing(Reasons.notCollected(cash));
        }
        if (shipment.status() == ShipmentStatus.BOOKING
                && method.parcelOf(shipment).isEmpty()) {
            return shipment.needing(Reasons.noWeight(asked));
        }
        if (!shipment.handling().route().abroad()) {
            return shipment;
        }
        Declaration declaration = Declaration.of(shipment, setup.sender());
        return declaration.isComplete() ? shipment : shipment.needing(Reasons.needsCustoms(declaration.gaps()));
    }
}
