package dev.waybill.dashboard.services;

import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The two services. Their ids are part of the dashboard's URLs. */
@Component
public class Services {

    private final Service orders;
    private final Service delivery;

    Services(ServiceSettings settings, JsonMapper json) {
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
