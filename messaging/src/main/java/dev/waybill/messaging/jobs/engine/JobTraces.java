package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.jobs.Job;
import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationRegistry;
import io.micrometer.observation.transport.ReceiverContext;
import io.micrometer.observation.transport.SenderContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Shows each run of a job in the trace in which the job was added. */
public final class JobTraces {

    private static final String HEADER = "traceparent";

    private final ObservationRegistry observations;

    JobTraces(ObservationRegistry observations) {
        this.observations = observations;
    }

    @Nullable
    public String current() {
        if (observations.getCurrentObservation() == null) {
            return null;
        }
        Map<String, String> headers = new HashMap<>();
        var context = new SenderContext<Map<String, String>>((carrier, name, value) -> headers.put(name, value));
        context.setCarrier(headers);
        Observation.start("waybill.jobs.add", () -> context, observations).stop();
        return headers.get(HEADER);
    }

    /** Each job of a batch gets a span in its own trace. None becomes current, since the work is shared by them all. */
    <T> T within(String queue, List<Job> jobs, Callable<T> work) throws Exception {
        List<Observation> runs = jobs.stream()
                .filter(job -> job.traceparent() != null)
                .map(job -> start(queue, job))
                .toList();
        try {
            return work.call();
        } catch (Exception failure) {
            runs.forEach(run -> run.error(failure));
            throw failure;
        } finally {
            runs.forEach(Observation::stop);
        }
    }

    private Observation start(String queue, Job job) {
        var context = new ReceiverContext<Job>((carrier, name) -> name.equals(HEADER) ? carrier.traceparent() : null);
        context.setCarrier(job);
        return Observation.createNotStarted("waybill.jobs.run", () -> context, observations)
                .contextualName("run " + StringUtils.trimTrailingCharacter(queue, '.'))
                .start();
    }
}
