package dev.waybill.dashboard.attention;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.webhooks.EndpointForm;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/** Webhook endpoints that Waybill gave up on. One that a person switched off is not listed. */
record DisabledEndpoints(Service service) implements Source {

    private static final List<Fix> FIXES = List.of(Fix.ENABLE);

    @Override
    public String id() {
        return "webhooks";
    }

    @Override
    public List<Cause> causes() {
        int count = disabled().size();
        return count == 0
                ? List.of()
                : List.of(new Cause(
                        id(), "disabled", "An endpoint was disabled", "endpoint", "Webhooks", count, null, FIXES));
    }

    @Override
    public Page<Item> items(String cause, @Nullable String cursor, int limit) {
        return new Page<>(disabled(), null);
    }

    private List<Item> disabled() {
        return service.all(Route.to("/webhooks"), Endpoint.class).stream()
                .filter(Endpoint::needsAttention)
                .map(endpoint -> new Item(
                        endpoint.id().toString(),
                        endpoint.url(),
                        "/webhooks/" + endpoint.id(),
                        endpoint.description(),
                        requireNonNull(endpoint.disabledReason())
                                + " Once it is enabled, send what it missed from its page.",
                        null,
                        null,
                        FIXES))
                .toList();
    }

    @Override
    public Fixed apply(Fix fix, String cause, List<String> ids) {
        return Fixed.oneByOne(ids, id -> {
            Route route = Route.to("/webhooks/{id}", id);
            service.send(HttpMethod.PUT, route, EndpointForm.switchingOn(service.get(route, Endpoint.class)));
        });
    }
}
