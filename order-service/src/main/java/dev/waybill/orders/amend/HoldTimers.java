package dev.waybill.orders.amend;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.OrderObserver;
import dev.waybill.servicekit.commit.StoredJson;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Gives each order that is placed on hold a job for the moment that the hold runs out. */
@Component
class HoldTimers implements OrderObserver {

    static final String QUEUE = "waybill.holds";

    record Hold(UUID orderId) {}

    private final Jobs jobs;

    HoldTimers(Jobs jobs) {
        this.jobs = jobs;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        List<NewJob> timers = changes.stream()
                .filter(change -> change.event() == OrderEvent.HELD
                        && change.at().equals(change.order().createdAt()))
                .map(change -> timerFor(change.order()).traceparent(change.traceparent()))
                .toList();
        if (!timers.isEmpty()) {
            jobs.add(QUEUE, timers);
        }
    }

    private NewJob timerFor(OrderSnapshot order) {
        return NewJob.of(StoredJson.write(new Hold(order.id()))).runAt(Objects.requireNonNull(order.holdUntil()));
    }
}
