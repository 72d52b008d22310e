package dev.waybill.orders.plan;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What there is to tell when a plan has changed, in the order in which it happened. */
public final class News {

    /** The two events that are announced once in an order's life. */
    public record Told(boolean shipped, boolean delivered) {
        public static final Told NOTHING = new Told(false, false);

        public Told and(OrderStatus status) {
            return new Told(shipped || hasAllLeft(status), delivered || status == OrderStatus.DELIVERED);
        }
    }

    private final List<Happening> departures = new ArrayList<>();
    private final List<Happening> arrivals = new ArrayList<>();
    private final List<Happening> asides = new ArrayList<>();
    private final boolean several;
    private final Told told;

    private News(boolean several, Told told) {
        this.several = several;
        this.told = told;
    }

    public static List<Happening> between(Plan before, OrderStatus from, Plan after, OrderStatus to, Told told) {
        var news = new News(
                after.shown().stream().filter(parcel -> !parcel.isReturn()).count() > 1, told);
        for (Parcel parcel : after.where(parcel -> !parcel.isReturn())) {
            news.ofParcel(
                    before.parcel(parcel.sequence())
                            .orElseGet(() ->
                                    Parcel.draft(parcel.sequence(), parcel.kind(), parcel.units(), parcel.details())),
                    parcel,
                    to);
        }
        after.where(parcel -> parcel.details().label())
                .forEach(parcel -> news.ofReturn(
                        before.parcel(parcel.sequence())
                                .map(Parcel::progress)
                                .map(Progress::shipment)
                                .orElse(null),
                        parcel));
        List<Happening> all = new ArrayList<>(news.departures);
        if (hasAllLeft(to) && !told.shipped()) {
            all.add(Happening.of(OrderEvent.SHIPPED, null));
        }
        all.addAll(news.arrivals);
        if (to != from) {
            endOf(from, to, told).ifPresent(event -> all.add(Happening.of(event, null)));
        }
        all.addAll(news.asides);
        return all;
    }

    private void ofParcel(Parcel was, Parcel is, OrderStatus order) {
        ShipmentSummary known = was.progress() == null ? null : was.progress().shipment();
        ShipmentSummary shipment = is.progress() == null ? null : is.progress().shipment();
        if (shipment != null && hasNewLabel(known, shipment)) {
            add(departures, is, Happening.of(OrderEvent.LABELLED, shipment.carrier() + " " + shipment.trackingCode()));
        }
        if (was.cancelled() && !is.cancelled()) {
            add(departures, is, Happening.of(OrderEvent.CANCEL_FAILED, whyTheCancelFailed(is, shipment)));
        }
        if (is.status() != was.status()) {
            ofMove(was, is, order);
        }
        newAttention(known, shipment).ifPresent(attention -> add(asides, is, attention));
    }

    /** Under none of the topics by which subscribers, and customers, hear of a parcel on its way out. */
    private void ofReturn(@Nullable ShipmentSummary known, Parcel parcel) {
        if (parcel.progress() == null) {
            return;
        }
        ShipmentSummary shipment = parcel.progress().shipment();
        List<Happening> all = new ArrayList<>();
        if (hasNewLabel(known, shipment)) {
            all.add(Happening.ofPlan("return_labelled", shipment.carrier() + " " + shipment.trackingCode()));
        }
        if (shipment.status().hasLeft() && (known == null || known.status() != shipment.status())) {
            all.add(Happening.ofPlan("return_moved", words(shipment.status()) + "."));
        }
        newAttention(known, shipment).ifPresent(all::add);
        all.forEach(happening -> asides.add(happening.about(parcel.sequence())));
    }

    private static Optional<Happening> newAttention(
            @Nullable ShipmentSummary known, @Nullable ShipmentSummary shipment) {
        return Optional.ofNullable(shipment)
                .map(ShipmentSummary::attention)
                .filter(attention -> known == null || !attention.equals(known.attention()))
                .map(attention -> Happening.of(OrderEvent.ATTENTION_NEEDED, attention));
    }

    private void ofMove(Parcel was, Parcel is, OrderStatus order) {
        ShipmentStatus place = is.status();
        if (was.hasLeft() && place.stage() <= was.status().stage()) {
            add(
                    departures,
                    is,
                    Happening.ofPlan(
                            "scan_taken_back", "A scan was taken back. It is not " + words(was.status()) + "."));
            if (place.stage() < was.status().stage()) {
                return;
            }
        }
        if (is.hasLeft() && !was.hasLeft() && (several || told.shipped())) {
            add(
                    departures,
                    is,
                    Happening.of(OrderEvent.PARCEL_SHIPPED, is.units().toString()));
        }
        if (place == ShipmentStatus.DELIVERED && (several || told.delivered())) {
            add(arrivals, is, Happening.of(OrderEvent.PARCEL_DELIVERED, null));
        } else if (place == ShipmentStatus.RETURNED && several) {
            add(arrivals, is, Happening.of(OrderEvent.RETURN_RECEIVED, "It came back undelivered."));
        } else if (place == ShipmentStatus.OUT_FOR_DELIVERY) {
            add(asides, is, Happening.of(OrderEvent.OUT_FOR_DELIVERY, null));
        } else if (place == ShipmentStatus.LOST) {
            add(asides, is, Happening.of(OrderEvent.LOST, null));
        } else if (place == ShipmentStatus.VOIDED
                && order != OrderStatus.CANCELLED
                && !is.units().isEmpty()) {
            add(departures, is, Happening.ofPlan("parcel_cancelled", is.units().toString()));
        }
    }

    private void add(List<Happening> list, Parcel parcel, Happening happening) {
        list.add(several ? happening.about(parcel.sequence()) : happening);
    }

    private static boolean hasNewLabel(@Nullable ShipmentSummary known, ShipmentSummary shipment) {
        return shipment.trackingCode() != null
                && (known == null || !shipment.trackingCode().equals(known.trackingCode()))
                && shipment.status() != ShipmentStatus.VOIDING
                && shipment.status() != ShipmentStatus.VOIDED;
    }

    private static String whyTheCancelFailed(Parcel parcel, @Nullable ShipmentSummary shipment) {
        if (parcel.hasLeft()) {
            return "The parcel left before the cancel could stop it.";
        }
        return shipment == null || shipment.attention() == null
                ? "The label could not be voided."
                : shipment.attention();
    }

    private static Optional<OrderEvent> endOf(OrderStatus from, OrderStatus status, Told told) {
        return switch (status) {
            case DELIVERED -> told.delivered() ? Optional.empty() : Optional.of(OrderEvent.DELIVERED);
            case RETURNED -> Optional.of(OrderEvent.RETURNED);
            case CANCELLED -> Optional.of(OrderEvent.CANCELLED);
            case BACKORDERED -> Optional.of(OrderEvent.BACKORDERED);
            case ACCEPTED -> from == OrderStatus.BACKORDERED ? Optional.of(OrderEvent.ACCEPTED) : Optional.empty();
            case ON_HOLD, PARTLY_SHIPPED, SHIPPED, CANCEL_PENDING -> Optional.empty();
        };
    }

    private static boolean hasAllLeft(OrderStatus status) {
        return status == OrderStatus.SHIPPED || status == OrderStatus.DELIVERED || status == OrderStatus.RETURNED;
    }

    private static String words(ShipmentStatus status) {
        return status.wireName().replace('_', ' ');
    }
}
