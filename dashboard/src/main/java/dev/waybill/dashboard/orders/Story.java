package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.shipment.ShipmentView;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order's way through both services.
 *
 * @param shipments none until delivery has the order, and while that service is down
 * @param published whether the order has left the outbox
 */
record Story(
        OrderSnapshot order, OrderOptions options, List<ShipmentView> shipments, boolean published, Timeline history) {

    record Step(String name, boolean reached) {}

    public List<Event> timeline() {
        return history.oldestFirst(published);
    }

    public List<Step> steps() {
        OrderStatus status = order.status();
        boolean arrived = status == OrderStatus.DELIVERED || status == OrderStatus.RETURNED;
        boolean left = arrived || status == OrderStatus.SHIPPED;
        boolean labelled =
                left || order.shipments().stream().anyMatch(parcel -> parcel.trackingCode() != null && !parcel.label());
        return List.of(
                new Step("Accepted", published || history.goAhead().isPresent()),
                new Step("Published", published),
                new Step("Received", !shipments.isEmpty() || order.shipment() != null),
                new Step("Labelled", labelled),
                new Step("Shipped", left),
                new Step(status == OrderStatus.RETURNED ? "Returned" : "Delivered", arrived));
    }

    public List<Parcel> parcels() {
        return order.shipments().stream()
                .map(planned -> new Parcel(
                        order,
                        options,
                        planned,
                        shipments.stream()
                                .filter(shipment -> shipment.sequence() == planned.sequence())
                                .findAny()
                                .orElse(null)))
                .toList();
    }

    public List<Units> missing() {
        return Units.of(order, order.backordered());
    }

    public boolean partlyInStock() {
        return allows("split")
                && !options.settling()
                && !InStock.of(order, options).isEmpty();
    }

    static boolean cannotBeTexted(OrderSnapshot order) {
        return order.customer().smsUpdates() && order.phoneNumber() == null;
    }

    public boolean untextable() {
        return cannotBeTexted(order);
    }

    /** Whether the shop said anything of it beside its customer and its lines. */
    public boolean hasParticulars() {
        return order.shippingMethod() != null
                || order.note() != null
                || order.instructions() != null
                || !order.metadata().isEmpty();
    }

    public boolean texted() {
        return history.ofOrder().stream().anyMatch(event -> event.event().startsWith("sms_"));
    }

    /** When the hold that the order was placed with ends in a cancel. A later hold has no end. */
    public @Nullable Instant expiry() {
        return history.goAhead().isEmpty() ? order.holdUntil() : null;
    }

    public boolean allows(String option) {
        return options.actions().contains(WireName.parse(Option.class, option));
    }
}
