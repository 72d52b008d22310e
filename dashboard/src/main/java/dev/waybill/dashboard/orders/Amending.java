package dev.waybill.dashboard.orders;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.dashboard.packing.LabelProgress;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Follows one change of an order. It has ended when the timeline says that it was undone, or else when delivery has
 * answered and is done with the labels.
 */
public final class Amending implements Supplier<Outcome> {

    private final Services services;
    private final UUID id;
    private final Amendment amendment;
    private final Show show;
    private final int earlierEvents;

    /** Is made before the change is sent, so that no earlier failure passes for its own. */
    public Amending(Services services, UUID id, Amendment amendment, Show show) {
        this.services = services;
        this.id = id;
        this.amendment = amendment;
        this.show = show;
        this.earlierEvents = timeline().size();
    }

    @Override
    public Outcome get() {
        // In this order, so that the answer which ends the wait is in what is read after it.
        boolean unanswered = OrderReads.options(services.orders(), id).awaitsDelivery();
        OrderSnapshot order = OrderReads.order(services.orders(), id);
        return undone().or(() -> labelsUnderWay(order))
                .orElseGet(() -> unanswered
                        ? Outcome.underWay(amendment.underWay + " Waiting for the delivery service to answer.")
                        : ended(order));
    }

    private Optional<Outcome> undone() {
        return timeline().stream()
                .skip(earlierEvents)
                .filter(event -> event.event().equals(amendment.failure))
                .findFirst()
                .map(event -> Outcome.failed(event.words() + ". " + requireNonNullElse(event.detail(), "")));
    }

    private Optional<Outcome> labelsUnderWay(OrderSnapshot order) {
        return order.shipments().stream()
                .filter(parcel -> parcel.attention() == null)
                .map(OrderShipment::status)
                .filter(status -> status == ShipmentStatus.VOIDING || status == ShipmentStatus.BOOKING)
                .findFirst()
                .map(work -> Outcome.underWay(amendment.underWay
                        + (work == ShipmentStatus.VOIDING ? " A label is being voided." : " A label is being made.")
                        + new LabelProgress(services.delivery(), show)
                                .holdUp(work)
                                .map(" "::concat)
                                .orElse("")));
    }

    private Outcome ended(OrderSnapshot order) {
        return order.shipments().stream()
                .filter(parcel -> parcel.attention() != null && !parcel.status().hasLeft())
                .findFirst()
                .map(parcel -> Outcome.warning("%s %s needs attention: %s"
                        .formatted(
                                amendment.done,
                                order.shipments().size() == 1 ? "The parcel" : "Parcel " + parcel.sequence(),
                                parcel.attention())))
                .orElseGet(() -> Outcome.done(
                        amendment.done + (order.backordered().isEmpty() ? "" : " The order waits for stock.")));
    }

    private List<Event> timeline() {
        return services.orders().all(Route.to("/orders/{id}/timeline", id), Event.class);
    }
}
