package dev.waybill.orders.imports;

import dev.waybill.messaging.Outages;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.servicekit.commit.StoredJson;
import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Works on imports, with one thread and one connection on each instance however many are running. They take turns, so a
 * small file does not wait for the end of a large one, and pausing the queue takes effect soon. Only a file of
 * products is waited for, since those after it may need its products and its counts.
 */
@Component
class ImportJob implements JobHandler {

    static final String QUEUE = "waybill.imports";

    private static final Duration TURN = Duration.ofSeconds(2);
    private static final Duration WHILE_PRODUCTS_CHANGE = Duration.ofMillis(500);

    private final Imports imports;
    private final ReadUpload read;
    private final ApplyImport apply;
    private final EndImport end;

    ImportJob(Imports imports, ReadUpload read, ApplyImport apply, EndImport end) {
        this.imports = imports;
        this.read = read;
        this.apply = apply;
        this.end = end;
    }

    record Payload(UUID importId) {}

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(QUEUE).concurrency(1).backoff(Duration.ofMillis(200), Duration.ofSeconds(30));
    }

    @Override
    public Outcome handle(Job job) throws IOException, InterruptedException {
        UUID id = StoredJson.read(job.payload(), Payload.class).importId();
        try {
            read.read(id);
            return imports.waitsForProducts(id) ? Outcome.notFor(WHILE_PRODUCTS_CHANGE) : applyForOneTurn(id);
        } catch (Overtaken undone) {
            return Outcome.notFor(Duration.ZERO);
        } catch (RuntimeException failure) {
            if (job.lastAttempt() && !Outages.isDatabaseOutage(failure)) {
                end.giveUp(id, "The import failed again and again. The service's log has the cause.");
            }
            throw failure;
        }
    }

    private Outcome applyForOneTurn(UUID id) {
        long began = System.nanoTime();
        while (apply.nextBatch(id)) {
            if (System.nanoTime() - began > TURN.toNanos()) {
                return Outcome.notFor(Duration.ZERO);
            }
        }
        return Outcome.done();
    }
}
