package dev.waybill.orders.webhook;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.orders.http.WebAddress;
import dev.waybill.servicekit.problem.FieldErrors;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an operator sets. Without {@code events} the endpoint gets all, and without {@code enabled} it is enabled. */
record EndpointRequest(
        @NotBlank @Size(max = 2000) String url,
        @Size(max = 200) @Nullable String description,
        @Size(max = 100) @Nullable List<@NotNull String> events,
        @Nullable Boolean enabled) {

    Endpoint toEndpoint(UUID id, Instant createdAt, long version) {
        var errors = new FieldErrors();
        WebAddress.faultIn(url.strip()).ifPresent(fault -> errors.add("/url", fault));
        List<String> wanted = requireNonNullElse(events, List.of());
        for (int i = 0; i < wanted.size(); i++) {
            if (!Endpoint.EVENTS.contains(wanted.get(i))) {
                errors.add("/events/" + i, "must be one of " + String.join(", ", Endpoint.EVENTS));
            }
        }
        errors.refuseIfAny();
        boolean on = requireNonNullElse(enabled, true);
        return new Endpoint(
                id,
                url.strip(),
                requireNonNullElse(description, ""),
                wanted.stream().distinct().toList(),
                on,
                on ? null : Endpoint.BY_OPERATOR,
                createdAt,
                version,
                null);
    }
}
