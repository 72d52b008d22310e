package dev.waybill.orders.order;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing that a shipment's snapshot tells about its order, with the words for the timeline. */
record ShipmentNews(OrderEvent event, @Nullable String detail) {

    /** All that is new, in the order in which it happened. One snapshot can stand for several that never arrived. */
    static List<ShipmentNews> between(
            OrderStatus from, @Nullable ShipmentSummary known, OrderStatus to, ShipmentSnapshot shipment) {
        List<ShipmentNews> news = new ArrayList<>();
        if (hasNewLabel(known, shipment)) {
            news.add(new ShipmentNews(OrderEvent.LABELLED, shipment.carrier() + " " + shipment.trackingCode()));
        }
        if (from == OrderStatus.CANCEL_PENDING && to != from && to != OrderStatus.CANCELLED) {
            news.add(new ShipmentNews(OrderEvent.CANCEL_FAILED, whyTheCancelFailed(to, shipment)));
        }
        if (Order.hasLeft(to) && !Order.hasLeft(from)) {
            news.add(new ShipmentNews(OrderEvent.SHIPPED, null));
        }
        if (to != from) {
            endOf(to).ifPresent(news::add);
        }
        if (to == OrderStatus.SHIPPED && (known == null || known.status() != shipment.status())) {
            onTheRoad(shipment.status()).ifPresent(news::add);
        }
        if (shipment.attention() != null
                && (known == null || !shipment.attention().equals(known.attention()))) {
            news.add(new ShipmentNews(OrderEvent.ATTENTION_NEEDED, shipment.attention()));
        }
        return news;
    }

    private static boolean hasNewLabel(@Nullable ShipmentSummary known, ShipmentSnapshot shipment) {
        return shipment.trackingCode() != null
                && (known == null || !shipment.trackingCode().equals(known.trackingCode()))
                && shipment.status() != ShipmentStatus.VOIDING
                && shipment.status() != ShipmentStatus.VOIDED;
    }

    private static String whyTheCancelFailed(OrderStatus to, ShipmentSnapshot shipment) {
        return Order.hasLeft(to)
                ? "The parcel left before the cancel could stop it."
                : Objects.requireNonNullElse(shipment.attention(), "The label could not be voided.");
    }

    private static Optional<ShipmentNews> endOf(OrderStatus status) {
        return switch (status) {
            case DELIVERED -> plain(OrderEvent.DELIVERED);
            case RETURNED -> plain(OrderEvent.RETURNED);
            case CANCELLED -> plain(OrderEvent.CANCELLED);
            case ON_HOLD, ACCEPTED, SHIPPED, CANCEL_PENDING -> Optional.empty();
        };
    }

    private static Optional<ShipmentNews> onTheRoad(ShipmentStatus status) {
        return switch (status) {
            case OUT_FOR_DELIVERY -> plain(OrderEvent.OUT_FOR_DELIVERY);
            case LOST -> plain(OrderEvent.LOST);
            default -> Optional.empty();
        };
    }

    private static Optional<ShipmentNews> plain(OrderEvent event) {
        return Optional.of(new ShipmentNews(event, null));
    }
}
