package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.engine.Lease;
import dev.waybill.messaging.jobs.engine.NextJobs;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.queues.WorkerBodies.FencedIds;
import dev.waybill.servicekit.queues.WorkerBodies.JobClaim;
import dev.waybill.servicekit.queues.WorkerBodies.JobCompletion;
import dev.waybill.servicekit.queues.WorkerBodies.LeasedJobs;
import dev.waybill.servicekit.shortcut.Shortcut;
import jakarta.validation.Validator;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/** The two calls of a busy worker that takes few jobs at a time. */
@Component
class WorkerShortcuts implements Shortcut.Source {

    private static final int FEW_JOBS = 16;

    /** Such a claim holds its thread. Further ones are left to the controller, where they hold none. */
    private final Semaphore threads = new Semaphore(64);

    private final NextJobs nextJobs;
    private final SharedCompletions completions;
    private final OpenClaims openClaims;
    private final Validator validator;

    WorkerShortcuts(NextJobs nextJobs, SharedCompletions completions, OpenClaims openClaims, Validator validator) {
        this.nextJobs = nextJobs;
        this.completions = completions;
        this.openClaims = openClaims;
        this.validator = validator;
    }

    @Override
    public List<Shortcut<?>> shortcuts() {
        return List.of(
                new Shortcut<>(WorkerController.PATH + "/next", Role.WORKER, JobClaim.class, this::lease),
                new Shortcut<>(WorkerController.PATH + "/complete", Role.WORKER, JobCompletion.class, this::complete));
    }

    /** Only with what is due now. Waiting is the controller's. */
    private @Nullable ResponseEntity<?> lease(Shortcut.Call<JobClaim> call) {
        JobClaim claim = call.body();
        JobCompletion finished = claim.done();
        if (!isPlain(call)
                || claim.jobs() > FEW_JOBS
                || (finished != null && finished.ids().size() > FEW_JOBS)
                || !threads.tryAcquire()) {
            return null;
        }
        try {
            String queue = QueueName.external(call.variable());
            FencedIds done = finished == null ? null : complete(queue, finished);
            Lease lease = dueNow(queue, claim);
            return lease.jobs().isEmpty() && !claim.patience().isZero()
                    ? null
                    : ResponseEntity.ok(LeasedJobs.of(lease, done));
        } finally {
            threads.release();
        }
    }

    private Lease dueNow(String queue, JobClaim claim) {
        Runnable leave = openClaims.admit(claim.patience());
        CompletableFuture<Lease> lease = nextJobs.next(queue, claim.jobs(), Duration.ZERO, claim.lease());
        try {
            return lease.orTimeout(WorkerController.OVERTIME.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof TimeoutException) {
                throw Refusal.databaseUnavailable();
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        } finally {
            leave.run();
        }
    }

    private @Nullable ResponseEntity<?> complete(Shortcut.Call<JobCompletion> call) {
        JobCompletion body = call.body();
        if (!isPlain(call) || body.ids().size() > FEW_JOBS) {
            return null;
        }
        return ResponseEntity.ok(complete(QueueName.external(call.variable()), body));
    }

    private FencedIds complete(String queue, JobCompletion body) {
        return FencedIds.of(body.token(), body.ids(), token -> completions.complete(queue, token, body.ids()));
    }

    private boolean isPlain(Shortcut.Call<?> call) {
        return call.key() == null && validator.validate(call.body()).isEmpty();
    }
}
