package dev.waybill.dashboard.attention;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.packing.LabelProgress;
import dev.waybill.dashboard.packing.Labelling;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/** Shipments that need a person. Cancelling is done to their orders. */
record StuckShipments(Service service, Service orders) implements Source {

    /** Its names are read as text, so that a cause from a later release is still listed and can be retried. */
    record Group(String cause, String title, long count, Instant oldestAt, List<String> actions) {}

    @Override
    public String id() {
        return "shipments";
    }

    @Override
    public List<Cause> causes() {
        return service.page(Route.to("/attention"), Group.class).items().stream()
                .map(group -> new Cause(
                        id(),
                        group.cause(),
                        group.title(),
                        "shipment",
                        "Delivery",
                        group.count(),
                        group.oldestAt(),
                        Fix.named(group.actions(), group.cause())))
                .toList();
    }

    @Override
    public Page<Item> items(String cause, @Nullable String cursor, int limit) {
        Page<ShipmentView> page =
                service.page(Route.to("/shipments").with("cause", cause).page(cursor, limit), ShipmentView.class);
        return page.map(shipment -> item(shipment, cause));
    }

    private static Item item(ShipmentView shipment, String cause) {
        List<String> actions = shipment.actions().stream()
                .filter(Objects::nonNull)
                .map(Action::wireName)
                .toList();
        Address to = shipment.shipTo();
        return new Item(
                shipment.id().toString(),
                Show.parcelName(shipment),
                "/orders/" + shipment.orderId(),
                String.join(", ", to.name(), to.street1(), Show.town(to), to.country()),
                requireNonNullElse(shipment.attention(), ""),
                null,
                null,
                Fix.named(actions, cause),
                new Labelling(shipment));
    }

    @Override
    public Fixed apply(Fix fix, String cause, List<String> ids) {
        return switch (fix) {
            case CANCEL -> Fixed.oneByOne(ids, this::cancelOrderOf);
            case CLOSE_AS_LOST ->
                Fixed.oneByOne(
                        ids,
                        id -> service.send(
                                HttpMethod.POST, Route.to("/shipments/{id}/scans", id), Map.of("status", "lost")));
            default -> {
                service.send(HttpMethod.POST, Route.to("/shipments/retry"), Map.of("ids", ids));
                yield Fixed.begun(ids);
            }
        };
    }

    @Override
    public Outcome outcome(Fix fix, String cause, String id, Show show) {
        return switch (fix) {
            case CANCEL -> cancelOf(shipment(id));
            case CLOSE_AS_LOST ->
                shipment(id).status() == ShipmentStatus.LOST
                        ? Outcome.done("")
                        : Outcome.failed("The parcel had arrived, or come back.");
            default -> new LabelProgress(service, show).of(UUID.fromString(id), "");
        };
    }

    private Outcome cancelOf(ShipmentView shipment) {
        OrderShipment parcel = orders.get(Route.to("/orders/{id}", shipment.orderId()), OrderSnapshot.class)
                .parcel(shipment.sequence())
                .orElseThrow(() -> Refused.notFound("The order has no such parcel."));
        if (parcel.status() == ShipmentStatus.VOIDED) {
            return Outcome.done("");
        }
        if (parcel.instruction() == Instruction.CANCEL) {
            return Outcome.underWay("Waiting for the delivery service to stop the parcel.");
        }
        String why = parcel.status().hasLeft() ? " left first." : " has a label that could not be voided.";
        return Outcome.failed(Show.parcelName(shipment) + why);
    }

    private void cancelOrderOf(String id) {
        orders.post(Route.to("/orders/{id}/cancel", shipment(id).orderId()));
    }

    private ShipmentView shipment(String id) {
        return service.get(Route.to("/shipments/{id}", id), ShipmentView.class);
    }
}
