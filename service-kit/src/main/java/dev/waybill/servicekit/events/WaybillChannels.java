package dev.waybill.servicekit.events;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.messaging.Channel;
import java.util.Arrays;
import java.util.List;

/** The two ways between the services. */
public final class WaybillChannels {

    public static final Channel ORDERS = new Channel(
            "waybill.orders",
            "waybill.delivery.orders",
            Arrays.stream(OrderEvent.values())
                    .filter(OrderEvent::isForDelivery)
                    .map(OrderEvent::topic)
                    .toList());

    public static final Channel SHIPMENTS =
            new Channel("waybill.shipments", "waybill.order.shipments", List.of(ShipmentSnapshot.TOPIC));

    private WaybillChannels() {}
}
