package dev.waybill.delivery;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waybill.servers.Command;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.TestKeys;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Python worker that the docs show. */
class ExampleWorkerTest {

    private static final Path SCRIPT =
            Path.of(System.getProperty("waybill.root"), "docs", "examples", "pick_worker.py");

    private final Depot depot = Depot.ownFleet();

    @Test
    void it_saves_live_labels_skips_a_cancelled_order_and_reports_a_job_that_it_cannot_do(@TempDir Path folder)
            throws Exception {
        assumeTrue(Command.find("python3").isPresent(), "The example worker needs python3 on the PATH.");
        Api admin = depot.api();
        admin.delete("/queues/pick").expect(204);
        admin.put("/queues/pick", Map.of("maxAttempts", 1)).expect(200);
        admin.post("/queues/pick/jobs", "{\"jobs\": [{\"payload\": {}}]}").expect(201);
        TestOrder cancelled = depot.labelled(anOrder());
        TestOrder live = depot.labelled(anOrder());
        depot.send(cancelled.cancelled());
        ProcessBuilder command = Command.of("python3", SCRIPT, folder).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        command.environment()
                .putAll(Map.of("WAYBILL_DELIVERY_URL", depot.url(), "WAYBILL_KEY", TestKeys.WORKER, "no_proxy", "*"));

        Process worker = command.start();
        try {
            Depot.eventually(() -> assertThat(admin.getAll("/queues/pick/jobs"))
                    .extracting(job -> job.get("cause").asString(""))
                    .containsExactly("KeyError: 'label'"));
        } finally {
            worker.destroy();
            worker.waitFor();
            releaseItsLastWait(admin);
        }

        String code = depot.field(live, "trackingCode");
        assertThat(depot.field(live, "printedAt")).isNotEmpty();
        assertThat(folder.toFile().list()).containsExactly(code + ".pdf");
        assertThat(Pdfs.barcodes(Files.readAllBytes(folder.resolve(code + ".pdf"))))
                .containsExactly(code);
    }

    /** The request that the worker left behind would take another test's job. */
    private static void releaseItsLastWait(Api admin) {
        admin.post("/queues/pick/jobs", "{\"jobs\": [{\"payload\": {}}]}").expect(201);
        admin.post("/queues/pick/next", Map.of("max", 1000)).expect(200);
        admin.delete("/queues/pick").expect(204);
    }
}
