package dev.waybill.dashboard.webhooks;

import dev.waybill.contracts.webhook.Endpoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a person chooses of an endpoint. With no events chosen, it gets all. */
public record EndpointForm(
        @Nullable String url,
        @Nullable String description,
        @Nullable List<String> events,
        boolean enabled) {

    public static EndpointForm switchingOn(Endpoint endpoint) {
        return new EndpointForm(endpoint.url(), endpoint.description(), endpoint.events(), true);
    }
}
