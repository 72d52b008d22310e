package dev.waybill.dashboard.shipping;

import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.contracts.shipping.UnknownMethod;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.List;

/** The names that parcels wait for, and the methods that each could mean. */
public record UnknownMethods(List<UnknownMethod> names, List<MethodView> methods) {

    public static UnknownMethods from(Service delivery) {
        return new UnknownMethods(
                delivery.page(Route.to("/unknown-methods"), UnknownMethod.class).items(),
                delivery.all(Route.to("/shipping-methods"), MethodView.class));
    }
}
