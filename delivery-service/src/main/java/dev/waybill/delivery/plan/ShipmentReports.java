package dev.waybill.delivery.plan;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.delivery.operator.ShipmentViews;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentObserver;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.servicekit.events.Envelopes;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Tells the order service where shipments stand. */
@Component
class ShipmentReports implements ShipmentObserver {

    private final Outbox outbox;
    private final Envelopes envelopes;
    private final ShipmentViews views;

    ShipmentReports(Outbox outbox, Envelopes envelopes, ShipmentViews views) {
        this.outbox = outbox;
        this.envelopes = envelopes;
        this.views = views;
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        outbox.add(changes.stream()
                .map(change -> report(change.after(), change.at()))
                .toList());
    }

    void repeat(List<Shipment> unchanged, Instant now) {
        if (!unchanged.isEmpty()) {
            outbox.add(unchanged.stream().map(shipment -> report(shipment, now)).toList());
        }
    }

    private Message report(Shipment shipment, Instant at) {
        int sequence = shipment.consignment().sequence();
        return envelopes.write(
                ShipmentSnapshot.TOPIC,
                shipment.orderId(),
                sequence == 1 ? null : sequence,
                shipment.version(),
                at,
                shipment.consignment().traceparent(),
                views.report(shipment));
    }
}
