package dev.waybill.orders.imports;

import dev.waybill.contracts.imports.ImportSummary;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.orders.imports.staging.Uploads;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Service;

/** Stores an upload with its job, all or nothing. It goes to a nameless file first, so no transaction waits for a client. */
@Service
class StartImport {

    private static final long MAX_BYTES = 100L << 20;
    private static final int WAIT_SECONDS = 10;

    /** Bounds the disk and the database connections that uploads can take. */
    private final Semaphore uploading = new Semaphore(4, true);

    private final Imports imports;
    private final Uploads uploads;
    private final Jobs jobs;
    private final AuditLog audit;

    StartImport(Imports imports, Uploads uploads, Jobs jobs, AuditLog audit) {
        this.imports = imports;
        this.uploads = uploads;
        this.jobs = jobs;
        this.audit = audit;
    }

    /** The declared length is negative if the request has none. */
    ImportSummary start(InputStream body, long declaredLength, ImportOptions options, Once once, Caller caller)
            throws IOException, InterruptedException {
        requireWithinLimit(declaredLength);
        if (!uploading.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
            throw Refusal.overloaded();
        }
        try (var file = FileChannel.open(
                Files.createTempFile("waybill-import", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            receive(body, Channels.newOutputStream(file));
            InputStream received = Channels.newInputStream(file.position(0));
            return once.commit(ImportSummary.class, () -> store(received, options, caller));
        } finally {
            uploading.release();
        }
    }

    private static void receive(InputStream body, OutputStream file) throws IOException {
        long received = 0;
        for (byte[] bytes = nextBytes(body); bytes.length > 0; bytes = nextBytes(body)) {
            received += bytes.length;
            requireWithinLimit(received);
            file.write(bytes);
        }
    }

    private static byte[] nextBytes(InputStream body) {
        try {
            return body.readNBytes(1 << 16);
        } catch (IOException brokeOff) {
            throw Refusal.badRequest("The upload broke off. Nothing was imported.");
        }
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > MAX_BYTES) {
            throw Refusal.tooLarge("An import file may have at most 100 MiB. Split it between two orders.");
        }
    }

    private ImportSummary store(InputStream file, ImportOptions options, Caller caller) {
        UUID id = Ids.next();
        imports.add(id, options, caller.actor());
        uploads.add(id, file);
        jobs.add(ImportJob.QUEUE, NewJob.of(StoredJson.write(new ImportJob.Payload(id))));
        audit.record(caller, options.dryRun() ? "import.dry-run" : "import.start", id, options.fileName());
        return imports.get(id);
    }
}
