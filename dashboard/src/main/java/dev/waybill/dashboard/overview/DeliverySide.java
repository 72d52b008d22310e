package dev.waybill.dashboard.overview;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.dashboard.queues.JobQueue;
import dev.waybill.dashboard.services.Messaging;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Waiting;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the delivery service says of the way of an order.
 *
 * @param labelQueue there is none where labels are made without a carrier
 */
record DeliverySide(Throughput hour, Messaging messaging, List<Backlog> backlogs, Optional<JobQueue> labelQueue) {

    record Backlog(
            ShipmentStatus status,
            long count,
            boolean capped,
            @Nullable Instant oldestAt) {}

    static DeliverySide from(Service delivery) {
        return new DeliverySide(
                Throughput.from(delivery, "hour"),
                delivery.get(Messaging.ROUTE, Messaging.class),
                delivery.page(Route.to("/stats/stages"), Backlog.class).items(),
                JobQueue.find(delivery, "waybill.labels"));
    }

    Waiting waiting(ShipmentStatus... statuses) {
        List<Backlog> chosen = backlogs.stream()
                .filter(backlog -> List.of(statuses).contains(backlog.status()))
                .toList();
        return new Waiting(
                chosen.stream().mapToLong(Backlog::count).sum(),
                chosen.stream().anyMatch(Backlog::capped),
                chosen.stream()
                        .map(Backlog::oldestAt)
                        .filter(Objects::nonNull)
                        .min(Comparator.naturalOrder())
                        .orElse(null));
    }
}
