package dev.waybill.delivery.round;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.round.Drop;
import dev.waybill.contracts.round.RoundView;
import dev.waybill.contracts.round.StopView;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/** Shows rounds and waiting parcels, with no more of a shipment than a driver needs. */
@Component
class RoundViews {
    private final Rounds rounds;
    private final Reports reports;
    private final Shipments shipments;

    RoundViews(Rounds rounds, Reports reports, Shipments shipments) {
        this.rounds = rounds;
        this.reports = reports;
        this.shipments = shipments;
    }

    RoundView of(Round round) {
        List<Stop> stops = rounds.stopsOf(round.id());
        Map<UUID, Drop> drops = drops(stops.stream().map(Stop::shipmentId).toList(), shipment -> true);
        return new RoundView(
                round.id(),
                round.driver().name(),
                round.createdAt(),
                stops.stream()
                        .map(stop -> view(stop, requireNonNull(drops.get(stop.shipmentId()))))
                        .toList(),
                reports.collectedOn(round.id()));
    }

    /** Those of the parcels that can go on a round, in the same order. */
    List<Drop> fitForARound(List<UUID> ids) {
        Map<UUID, Drop> drops =
                drops(ids, shipment -> Stop.objectionTo(shipment).isEmpty());
        return ids.stream().map(drops::get).filter(Objects::nonNull).toList();
    }

    private Map<UUID, Drop> drops(List<UUID> ids, Predicate<Shipment> wanted) {
        Map<UUID, Drop> drops = new HashMap<>();
        ByteBudget.inParts(
                ids,
                part -> shipments.findAll(part).stream()
                        .filter(wanted)
                        .forEach(shipment -> drops.put(shipment.id(), dropOf(shipment))));
        return drops;
    }

    private static StopView view(Stop stop, Drop drop) {
        return new StopView(
                stop.shipmentId(),
                drop.title(),
                stop.trackingCode(),
                stop.state(),
                stop.state().isCalledOff() ? null : drop);
    }

    private static Drop dropOf(Shipment shipment) {
        Consignment asked = shipment.consignment();
        Booking booking = shipment.booking();
        Address onTheLabel = booking == null ? asked.shipTo() : booking.shipTo();
        return new Drop(
                shipment.id(),
                shipment.orderId(),
                asked.title(),
                shipment.trackingCode(),
                shipment.status() == ShipmentStatus.OUT_FOR_DELIVERY
                        && !shipment.journey().endsInAttempt(),
                onTheLabel,
                onTheLabel.phone() == null ? asked.phone() : onTheLabel.phone(),
                asked.wishes().instructions(),
                asked.contents().collect(),
                asked.express(),
                shipment.journey().attempts());
    }
}
