package dev.waybill.orders.webhook;

import static dev.waybill.orders.webhook.EndpointAudit.named;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.contracts.webhook.WebhookDelivery;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.json.JsonMapper;

/** Test events and resends. */
@Component
class SendOnRequest {

    private static final int RESENT_AT_ONCE = 1000;

    private final Endpoints endpoints;
    private final Deliveries deliveries;
    private final DeliveryLog log;
    private final AuditLog audit;
    private final JsonMapper json;
    private final TransactionOperations transactions;

    SendOnRequest(
            Endpoints endpoints,
            Deliveries deliveries,
            DeliveryLog log,
            AuditLog audit,
            JsonMapper json,
            TransactionOperations transactions) {
        this.endpoints = endpoints;
        this.deliveries = deliveries;
        this.log = log;
        this.audit = audit;
        this.json = json;
        this.transactions = transactions;
    }

    @Transactional
    WebhookDelivery test(UUID endpointId, Caller caller) {
        Endpoint endpoint = enabled(endpointId);
        UUID id = Ids.next();
        var body = new EventBody(WebhookDelivery.TEST_EVENT, Instant.now(), null, Map.of("endpointId", endpointId));
        deliveries.add(
                endpointId, List.of(new Deliveries.New(id, body.type(), null, json.writeValueAsString(body), null)));
        audit.record(caller, "webhook.test", named(endpoint));
        return log.get(endpointId, id);
    }

    @Transactional
    WebhookDelivery resend(UUID endpointId, UUID id, Caller caller) {
        Endpoint endpoint = enabled(endpointId);
        deliveries.restart(endpointId, List.of(log.get(endpointId, id).id()));
        audit.record(caller, "webhook.resend", named(endpoint), "Delivery " + id);
        return log.get(endpointId, id);
    }

    /** Takes many short transactions, so it is safe to repeat but may be done in part. Returns how many it resent. */
    long resendFailed(UUID endpointId, Caller caller) {
        Endpoint endpoint = enabled(endpointId);
        audit.record(caller, "webhook.resend_failed", named(endpoint));
        long count = 0;
        for (UUID after = Ids.LOWEST; ; ) {
            List<UUID> ids = deliveries.failing(endpointId, after, RESENT_AT_ONCE);
            if (ids.isEmpty()) {
                return count;
            }
            transactions.executeWithoutResult(transaction -> deliveries.restart(endpointId, ids));
            count += ids.size();
            after = ids.get(ids.size() - 1);
        }
    }

    private Endpoint enabled(UUID endpointId) {
        Endpoint endpoint = endpoints.get(endpointId);
        if (!endpoint.enabled()) {
            throw Refusal.conflict("endpoint_disabled", "The endpoint is disabled. Enable it first.");
        }
        return endpoint;
    }
}
