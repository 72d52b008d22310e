package dev.waybill.delivery.shipment;

import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.servicekit.commit.StoredJson;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/** Jobs about shipments. A handler reads what is left to do, so one job too many is harmless. */
@Component
public class ShipmentJobs {

    private static final int EXPRESS_PRIORITY = 1;

    private record Payload(UUID shipmentId) {}

    private final Jobs jobs;

    ShipmentJobs(Jobs jobs) {
        this.jobs = jobs;
    }

    public static NewJob about(Shipment shipment) {
        return carrying(new Payload(shipment.id()), shipment);
    }

    /** Express orders go first. */
    public static NewJob carrying(Record payload, Shipment shipment) {
        NewJob job = NewJob.of(StoredJson.write(payload))
                .traceparent(shipment.consignment().traceparent());
        return shipment.consignment().express() ? job.priority(EXPRESS_PRIORITY) : job;
    }

    public static UUID shipmentOf(Job job) {
        return payloadOf(job, Payload.class).shipmentId();
    }

    public static <T extends Record> T payloadOf(Job job, Class<T> type) {
        return StoredJson.read(job.payload(), type);
    }

    public <T> void add(String queue, List<T> subjects, Predicate<T> needsJob, Function<T, NewJob> job) {
        List<NewJob> needed = subjects.stream().filter(needsJob).map(job).toList();
        if (!needed.isEmpty()) {
            jobs.add(queue, needed);
        }
    }
}
