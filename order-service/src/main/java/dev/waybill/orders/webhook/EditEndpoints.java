package dev.waybill.orders.webhook;

import com.standardwebhooks.Webhook;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionOperations;

/** What an operator does to endpoints. The audit log gets no URL, since one may hold a token. */
@Component
class EditEndpoints {

    private static final int MAX_ENDPOINTS = 20;
    private static final int SECRET_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Endpoints endpoints;
    private final Queues queues;
    private final AuditLog audit;
    private final DatabaseClock clock;
    private final TransactionOperations transactions;
    private final WebhookSettings settings;

    EditEndpoints(
            Endpoints endpoints,
            Queues queues,
            AuditLog audit,
            DatabaseClock clock,
            TransactionOperations transactions,
            WebhookSettings settings) {
        this.endpoints = endpoints;
        this.queues = queues;
        this.audit = audit;
        this.clock = clock;
        this.transactions = transactions;
        this.settings = settings;
    }

    @Transactional
    Endpoint create(EndpointRequest request, Caller caller) {
        Endpoint endpoint = request.toEndpoint(Ids.next(), clock.now());
        if (endpoints.all().size() >= MAX_ENDPOINTS) {
            throw Refusal.conflict(
                    "too_many_endpoints", "There can be at most " + MAX_ENDPOINTS + " endpoints. Delete one first.");
        }
        String secret = newSecret();
        endpoints.insert(endpoint, secret);
        queues.create(Endpoint.queueOf(endpoint.id()));
        audit.record(caller, "webhook.create", endpoint.id());
        return endpoint.showing(secret);
    }

    @Transactional
    Endpoint change(UUID id, EndpointRequest request, Caller caller) {
        Endpoint endpoint = request.toEndpoint(id, endpoints.get(id).createdAt());
        endpoints.update(endpoint);
        audit.record(caller, "webhook.change", id);
        return endpoint;
    }

    @Transactional
    Endpoint rotateSecret(UUID id, Caller caller) {
        String secret = newSecret();
        endpoints.replaceSecret(id, secret, settings.rotation());
        audit.record(caller, "webhook.rotate_secret", id);
        return endpoints.get(id).showing(secret);
    }

    void delete(UUID id, Caller caller) {
        transactions.executeWithoutResult(transaction -> {
            endpoints.delete(endpoints.get(id).id());
            audit.record(caller, "webhook.delete", id);
        });
        // After the commit, because intake waits for the endpoint's row and the queue may be long.
        queues.delete(Endpoint.queueOf(id));
    }

    private static String newSecret() {
        var bytes = new byte[SECRET_BYTES];
        RANDOM.nextBytes(bytes);
        return Webhook.SECRET_PREFIX + Base64.getEncoder().encodeToString(bytes);
    }
}
