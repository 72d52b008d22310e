package dev.waybill.messaging.jobs;

import static java.util.Objects.requireNonNull;

import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationRegistry;
import io.micrometer.observation.transport.ReceiverContext;
import io.micrometer.observation.transport.SenderContext;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Continues, in a job's handler, the trace in which the job was added. */
final class JobTraces {

    private static final String HEADER = "traceparent";

    private final ObservationRegistry observations;

    JobTraces(ObservationRegistry observations) {
        this.observations = observations;
    }

    @Nullable
    String current() {
        if (observations.getCurrentObservation() == null) {
            return null;
        }
        Map<String, String> headers = new HashMap<>();
        var context = new SenderContext<Map<String, String>>((carrier, name, value) -> headers.put(name, value));
        context.setCarrier(headers);
        Observation.start("waybill.jobs.add", () -> context, observations).stop();
        return headers.get(HEADER);
    }

    /** A span has one parent, so a batch continues the trace of its first job. */
    <T> T within(Job job, Callable<T> work) throws Exception {
        if (job.traceparent() == null) {
            return work.call();
        }
        var context = new ReceiverContext<Job>((carrier, name) -> name.equals(HEADER) ? carrier.traceparent() : null);
        context.setCarrier(job);
        Observation.CheckedCallable<T, Exception> call = work::call;
        return requireNonNull(Observation.createNotStarted("waybill.jobs.run", () -> context, observations)
                .observeChecked(call));
    }
}
