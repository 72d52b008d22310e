package dev.waybill.dashboard.overview;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.people.PersonRole;
import dev.waybill.contracts.people.UserView;
import dev.waybill.contracts.shipping.ShipFromView;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a new installation is on the way to its first label. Each step is done when a service says so.
 *
 * @param unstarted a store that is connected, and ships nothing yet
 */
record FirstSteps(
        boolean shipFrom,
        boolean methods,
        @Nullable StoreView unstarted,
        boolean products,
        boolean orders,
        boolean packer,
        boolean toPack,
        boolean toPrint) {

    private static final Route SHIPMENTS = Route.to("/shipments");

    /** The indexed questions come first, and answer for any shop that has been running. */
    static boolean areBehind(Service delivery) {
        return Stream.of(
                        SHIPMENTS.with("status", ShipmentStatus.DELIVERED),
                        SHIPMENTS.with("status", ShipmentStatus.IN_TRANSIT),
                        SHIPMENTS.with("printed", true))
                .anyMatch(list -> hasAny(delivery, list));
    }

    /** What the delivery service knows of them. */
    record AtDelivery(boolean shipFrom, boolean methods, boolean toPack, boolean toPrint) {

        static AtDelivery from(Service delivery) {
            return new AtDelivery(
                    delivery.get(Route.to("/ship-from"), ShipFromView.class).address() != null,
                    hasAny(delivery, Route.to("/shipping-methods")),
                    hasAny(delivery, SHIPMENTS.with("status", ShipmentStatus.PACKING)),
                    hasAny(delivery, SHIPMENTS.with("status", ShipmentStatus.LABELLED)));
        }

        FirstSteps and(Service orders) {
            List<StoreView> stores = orders.all(Route.to("/stores"), StoreView.class);
            return new FirstSteps(
                    shipFrom,
                    methods,
                    stores.stream()
                            .filter(store -> store.status() == StoreStatus.PREVIEW)
                            .findFirst()
                            .orElse(null),
                    hasAny(orders, Route.to("/products")),
                    hasAny(orders, Route.to("/orders"))
                            || stores.stream().anyMatch(store -> store.status() == StoreStatus.ACTIVE),
                    orders.all(Route.to("/users"), UserView.class).stream()
                            .anyMatch(user -> user.role() == PersonRole.PACKER),
                    toPack,
                    toPrint);
        }
    }

    /** The step to do now. A shop that has gone past its methods is not sent back to them. */
    public String next() {
        if (!shipFrom) {
            return "shipFrom";
        }
        if (!orders) {
            return methods || unstarted != null ? "orders" : "methods";
        }
        return packer ? "label" : "packer";
    }

    private static boolean hasAny(Service service, Route list) {
        return !service.page(list.page(null, 1), Object.class).items().isEmpty();
    }
}
