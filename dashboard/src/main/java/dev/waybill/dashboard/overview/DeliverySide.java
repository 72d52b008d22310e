package dev.waybill.dashboard.overview;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.operations.MessagingStats;
import dev.waybill.contracts.operations.Waiting;
import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.dashboard.queues.JobQueue;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What the delivery service says of the way of an order.
 *
 * @param labelQueue there is none where labels are made without a carrier
 */
record DeliverySide(
        Throughput hour, MessagingStats messaging, List<Waiting.Stage> backlogs, Optional<QueueEntry> labelQueue) {

    static DeliverySide from(Service delivery) {
        return new DeliverySide(
                Throughput.from(delivery, "hour"),
                delivery.get(Route.to("/stats/messaging"), MessagingStats.class),
                delivery.page(Route.to("/stats/stages"), Waiting.Stage.class).items(),
                JobQueue.find(delivery, "waybill.labels").map(JobQueue::entry));
    }

    Waiting waiting(ShipmentStatus... statuses) {
        List<Waiting.Stage> chosen = backlogs.stream()
                .filter(backlog -> List.of(statuses).contains(backlog.status()))
                .toList();
        return new Waiting(
                chosen.stream().mapToLong(Waiting.Stage::count).sum(),
                chosen.stream().anyMatch(Waiting.Stage::capped),
                chosen.stream()
                        .map(Waiting.Stage::oldestAt)
                        .filter(Objects::nonNull)
                        .min(Comparator.naturalOrder())
                        .orElse(null));
    }
}
