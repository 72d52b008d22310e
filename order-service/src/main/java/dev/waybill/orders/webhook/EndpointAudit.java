package dev.waybill.orders.webhook;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.audit.Named;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** An endpoint as the audit log tells of it. The log gets only the host: the rest of a URL may hold a token. */
final class EndpointAudit {

    private EndpointAudit() {}

    static Named named(Endpoint endpoint) {
        return new Named(endpoint.id(), endpoint.description().isBlank() ? hostOf(endpoint) : endpoint.description());
    }

    static Changes<Endpoint> changes(@Nullable Endpoint before, @Nullable Endpoint after) {
        return Changes.between(before, after)
                .of("Host", EndpointAudit::hostOf)
                .secret(
                        "Full address",
                        before != null && after != null && !before.url().equals(after.url()))
                .of("Description", Endpoint::description)
                .of("Events", endpoint -> endpoint.events().isEmpty() ? "All" : endpoint.events())
                .of("Gets events", Endpoint::enabled);
    }

    private static String hostOf(Endpoint endpoint) {
        return URI.create(endpoint.url()).getHost();
    }
}
