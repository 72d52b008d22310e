package dev.waybill.orders.store.writeback;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSource;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.OrderObserver;
import dev.waybill.orders.store.connection.StoreJobs;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Adds a job for a store's order when a parcel of it may have left. Other orders cost no statement. */
@Component
class NoticeDepartures implements OrderObserver {

    private static final Set<OrderEvent> EVENTS =
            Set.of(OrderEvent.PARCEL_SHIPPED, OrderEvent.SHIPPED, OrderEvent.CHANGED);

    private final StoreJobs jobs;

    NoticeDepartures(StoreJobs jobs) {
        this.jobs = jobs;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        Map<UUID, Set<String>> byStore = new TreeMap<>();
        for (OrderChange change : changes) {
            OrderSource source = change.order().source();
            if (source != null
                    && EVENTS.contains(change.event())
                    && change.order().shipments().stream()
                            .anyMatch(parcel -> parcel.status().hasLeft())) {
                byStore.computeIfAbsent(source.store(), store -> new HashSet<>())
                        .add(source.id());
            }
        }
        byStore.forEach(jobs::write);
    }
}
