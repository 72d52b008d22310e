package dev.waybill.orders.webhook;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.servicekit.queues.JobsDiscarded;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Fails the deliveries whose failed job was discarded or has expired, so that they are counted and can be resent. */
@Component
class FailAbandoned {

    private final Endpoints endpoints;
    private final Deliveries deliveries;

    FailAbandoned(Endpoints endpoints, Deliveries deliveries) {
        this.endpoints = endpoints;
        this.deliveries = deliveries;
    }

    @EventListener
    void onDiscard(JobsDiscarded discarded) {
        endpoints.all().stream()
                .map(Endpoint::id)
                .filter(id -> Endpoint.queueOf(id).equals(discarded.queue()))
                .forEach(deliveries::failThoseWithoutAJob);
    }

    @Scheduled(initialDelayString = "1m", fixedDelayString = "1h")
    void failAll() {
        endpoints.all().forEach(endpoint -> deliveries.failThoseWithoutAJob(endpoint.id()));
    }
}
