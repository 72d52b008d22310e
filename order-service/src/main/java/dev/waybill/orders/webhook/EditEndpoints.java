package dev.waybill.orders.webhook;

import static dev.waybill.orders.webhook.EndpointAudit.changes;
import static dev.waybill.orders.webhook.EndpointAudit.named;
import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionOperations;

/** What an operator does to endpoints. */
@Component
class EditEndpoints {

    private static final int MAX_ENDPOINTS = 20;

    private final Endpoints endpoints;
    private final SigningSecrets secrets;
    private final Queues queues;
    private final AuditLog audit;
    private final DatabaseClock clock;
    private final TransactionOperations transactions;
    private final WebhookSettings settings;

    EditEndpoints(
            Endpoints endpoints,
            SigningSecrets secrets,
            Queues queues,
            AuditLog audit,
            DatabaseClock clock,
            TransactionOperations transactions,
            WebhookSettings settings) {
        this.endpoints = endpoints;
        this.secrets = secrets;
        this.queues = queues;
        this.audit = audit;
        this.clock = clock;
        this.transactions = transactions;
        this.settings = settings;
    }

    Endpoint create(EndpointRequest request, Caller caller, Once once) {
        return showingSecret(once, () -> insert(request, caller));
    }

    private Endpoint insert(EndpointRequest request, Caller caller) {
        Endpoint endpoint = request.toEndpoint(Ids.next(), clock.now(), 1);
        if (endpoints.all().size() >= MAX_ENDPOINTS) {
            throw Refusal.conflict(
                    "too_many_endpoints", "There can be at most " + MAX_ENDPOINTS + " endpoints. Delete one first.");
        }
        String secret = secrets.make();
        endpoints.insert(endpoint, secret);
        queues.create(Endpoint.queueOf(endpoint.id()));
        audit.record(caller, "webhook.create", named(endpoint), changes(null, endpoint));
        return endpoint.showing(secret);
    }

    @Transactional
    Endpoint change(UUID id, EndpointRequest request, @Nullable String ifMatch, Caller caller) {
        Endpoint before = endpoints.lock(id);
        EntityTags.requireUnchanged(ifMatch, before.version());
        Endpoint endpoint = request.toEndpoint(id, before.createdAt(), before.version() + 1);
        endpoints.update(endpoint);
        audit.record(caller, "webhook.change", named(endpoint), changes(before, endpoint));
        return endpoint;
    }

    Endpoint rotateSecret(UUID id, Caller caller, Once once) {
        return showingSecret(once, () -> {
            String secret = secrets.make();
            endpoints.replaceSecret(id, secret, settings.rotation());
            Endpoint endpoint = endpoints.get(id);
            audit.record(
                    caller,
                    "webhook.rotate_secret",
                    named(endpoint),
                    Changes.none().secret("Signing secret", true));
            return endpoint.showing(secret);
        });
    }

    void delete(UUID id, @Nullable String ifMatch, Caller caller) {
        transactions.executeWithoutResult(transaction -> {
            Endpoint endpoint = endpoints.lock(id);
            EntityTags.requireUnchanged(ifMatch, endpoint.version());
            endpoints.delete(id);
            audit.record(caller, "webhook.delete", named(endpoint), changes(endpoint, null));
        });
        // After the commit, because intake waits for the endpoint's row and the queue may be long.
        queues.delete(Endpoint.queueOf(id));
    }

    /** What is kept for a repeat holds the secret as it is stored. Only the reply has it opened. */
    private Endpoint showingSecret(Once once, Supplier<Endpoint> change) {
        Endpoint stored = once.commit(Endpoint.class, change);
        return stored.showing(secrets.open(requireNonNull(stored.secret())));
    }
}
