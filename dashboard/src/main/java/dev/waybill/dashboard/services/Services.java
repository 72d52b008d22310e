package dev.waybill.dashboard.services;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The two services. Their ids are part of the dashboard's URLs. */
@Component
public class Services {

    private final Service orders;
    private final Service delivery;

    Services(ServiceSettings settings, JsonMapper strict) {
        // A newer delivery service may know more causes and actions. Its titles still say what is wrong.
        var lenient = JsonFormat.Value.empty().withFeature(JsonFormat.Feature.READ_UNKNOWN_ENUM_VALUES_AS_NULL);
        JsonMapper json = strict.rebuild()
                .withConfigOverride(Cause.class, cause -> cause.setFormat(lenient))
                .withConfigOverride(Action.class, action -> action.setFormat(lenient))
                .build();
        orders = new Service("orders", "order service", settings.orderUrl(), settings, json);
        delivery = new Service("delivery", "delivery service", settings.deliveryUrl(), settings, json);
    }

    public Service orders() {
        return orders;
    }

    public Service delivery() {
        return delivery;
    }

    public List<Service> both() {
        return List.of(orders, delivery);
    }

    public Service withId(String id) {
        return both().stream()
                .filter(service -> service.id().equals(id))
                .findAny()
                .orElseThrow(() -> Refused.notFound("There is no such service."));
    }
}
