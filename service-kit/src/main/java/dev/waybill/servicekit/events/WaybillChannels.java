package dev.waybill.servicekit.events;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.sync.AllParcels;
import dev.waybill.contracts.sync.ListWanted;
import dev.waybill.contracts.sync.Listed;
import dev.waybill.contracts.sync.ParcelsWanted;
import dev.waybill.contracts.sync.Plans;
import dev.waybill.contracts.sync.PlansWanted;
import dev.waybill.messaging.Channel;
import java.util.List;
import java.util.stream.Stream;

/** The two ways between the services. */
public final class WaybillChannels {

    public static final Channel ORDERS = new Channel(
            "waybill.orders",
            "waybill.delivery.orders",
            Stream.concat(
                            Stream.of(OrderEvent.values())
                                    .filter(OrderEvent::isForDelivery)
                                    .map(OrderEvent::topic),
                            Stream.of(ListWanted.TOPIC, ParcelsWanted.TOPIC, Plans.TOPIC))
                    .toList());

    public static final Channel SHIPMENTS = new Channel(
            "waybill.shipments",
            "waybill.order.shipments",
            List.of(ShipmentSnapshot.TOPIC, Listed.TOPIC, AllParcels.TOPIC, PlansWanted.TOPIC));

    private WaybillChannels() {}
}
