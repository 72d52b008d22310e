package dev.waybill.dashboard.orders;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.dashboard.services.Shipment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An order's way through both services.
 *
 * @param shipment null until delivery has the order, and while that service is down
 * @param published whether the order has left the outbox
 */
record Story(
        OrderSnapshot order,
        @Nullable Shipment shipment,
        boolean published,
        List<Event> ofOrder,
        List<Event> ofShipment) {

    /** The order service's notes of what delivery told it. Delivery's own lines say the same, and more. */
    private static final Set<String> ECHOES =
            Set.of("labelled", "attention_needed", "shipped", "out_for_delivery", "delivered", "returned", "lost");

    record Step(String name, boolean reached) {}

    /** Oldest first. */
    public List<Event> timeline() {
        List<Event> events = new ArrayList<>(ofShipment);
        ofOrder.stream()
                .filter(event -> ofShipment.isEmpty() || !ECHOES.contains(event.event()))
                .forEach(events::add);
        events.sort(Comparator.comparing(event -> requireNonNull(event.at())));
        if (published) {
            int accepted = events.stream().map(Event::event).toList().indexOf("accepted");
            events.add(accepted + 1, new Event(null, "published", null, null));
        }
        return events;
    }

    public List<Step> steps() {
        OrderStatus status = order.status();
        boolean arrived = status == OrderStatus.DELIVERED || status == OrderStatus.RETURNED;
        boolean left = arrived || status == OrderStatus.SHIPPED;
        boolean labelled = left || (order.shipment() != null && order.shipment().trackingCode() != null);
        return List.of(
                new Step(
                        "Accepted",
                        published
                                || ofOrder.stream()
                                        .anyMatch(event -> event.event().equals("accepted"))),
                new Step("Published", published),
                new Step("Received", shipment != null || order.shipment() != null),
                new Step("Labelled", labelled),
                new Step("Shipped", left),
                new Step(status == OrderStatus.RETURNED ? "Returned" : "Delivered", arrived));
    }

    /** Delivery's own word if it is there, and else the last that the order service heard. */
    public @Nullable ShipmentSummary parcel() {
        return shipment == null
                ? order.shipment()
                : new ShipmentSummary(
                        shipment.id(),
                        shipment.status(),
                        shipment.attention(),
                        shipment.carrier(),
                        shipment.trackingCode());
    }

    public boolean texted() {
        return ofOrder.stream().anyMatch(event -> event.event().startsWith("sms_"));
    }

    public boolean held() {
        return order.status() == OrderStatus.ON_HOLD;
    }

    /** Whether it can still be cancelled or corrected. */
    public boolean changeable() {
        return held() || (order.status() == OrderStatus.ACCEPTED && (shipment == null || shipment.allows("cancel")));
    }

    public boolean allows(String action) {
        return shipment != null && shipment.allows(action);
    }
}
