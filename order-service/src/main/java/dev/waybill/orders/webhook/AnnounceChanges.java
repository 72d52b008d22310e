package dev.waybill.orders.webhook;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.OrderObserver;
import dev.waybill.servicekit.commit.Ids;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Gives each endpoint a delivery for each change that it wants. A disabled one's is kept, to be sent on request. */
@Component
class AnnounceChanges implements OrderObserver {

    private final Endpoints endpoints;
    private final Deliveries deliveries;
    private final JsonMapper json;

    AnnounceChanges(Endpoints endpoints, Deliveries deliveries, JsonMapper json) {
        this.endpoints = endpoints;
        this.deliveries = deliveries;
        this.json = json;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        for (Endpoint endpoint : endpoints.holdAll()) {
            List<Deliveries.New> wanted = changes.stream()
                    .filter(change -> endpoint.wants(change.event().topic()))
                    .map(this::deliveryOf)
                    .toList();
            if (endpoint.enabled()) {
                deliveries.add(endpoint.id(), wanted);
            } else {
                deliveries.keep(endpoint.id(), wanted);
            }
        }
    }

    private Deliveries.New deliveryOf(OrderChange change) {
        String event = change.event().topic();
        return new Deliveries.New(
                Ids.next(),
                event,
                change.order().id(),
                json.writeValueAsString(new EventBody(event, change.at(), change.parcel(), change.order())),
                change.traceparent());
    }
}
