package dev.waybill.servicekit.queues;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.engine.Lease;
import dev.waybill.messaging.jobs.engine.Leases;
import dev.waybill.messaging.jobs.engine.NextJobs;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.queues.WorkerBodies.FencedIds;
import dev.waybill.servicekit.queues.WorkerBodies.JobClaim;
import dev.waybill.servicekit.queues.WorkerBodies.JobCompletion;
import dev.waybill.servicekit.queues.WorkerBodies.JobFailure;
import dev.waybill.servicekit.queues.WorkerBodies.JobIds;
import dev.waybill.servicekit.queues.WorkerBodies.JobPostponement;
import dev.waybill.servicekit.queues.WorkerBodies.JobRenewal;
import dev.waybill.servicekit.queues.WorkerBodies.LeasedJobs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.async.DeferredResult;

@RestController
@RequestMapping(WorkerController.PATH)
@Allow(Role.WORKER)
@Tag(name = "Queues")
class WorkerController {

    static final String PATH = "/api/v1/queues/{name}";

    /** A claim that outlasts its wait by this much is stuck in the database. */
    static final Duration OVERTIME = Duration.ofSeconds(10);

    private final Jobs jobs;
    private final NextJobs nextJobs;
    private final Leases leases;
    private final OpenClaims openClaims;

    WorkerController(Jobs jobs, NextJobs nextJobs, Leases leases, OpenClaims openClaims) {
        this.jobs = jobs;
        this.nextJobs = nextJobs;
        this.leases = leases;
        this.openClaims = openClaims;
    }

    @PostMapping("/jobs")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Add jobs, and create the queue if it is new",
            description =
                    "A job whose `dedupeKey` is in the queue is not added, and gets the id of the job that has it.")
    JobIds addJobs(@PathVariable String name, @Valid @RequestBody JobsToAdd body) {
        return new JobIds(jobs.addIfAbsent(QueueName.external(name), body.toNewJobs()));
    }

    @PostMapping("/next")
    @Operation(
            summary = "Lease the next due jobs",
            description =
                    "Answers as soon as any job is due, or empty after `waitMs`. With `done` it completes those jobs first, and does not wait.")
    DeferredResult<LeasedJobs> leaseJobs(
            @PathVariable String name, @Valid @RequestBody(required = false) @Nullable JobClaim body) {
        JobClaim claim = requireNonNullElse(body, JobClaim.DEFAULT);
        String queue = QueueName.external(name);
        FencedIds done = claim.done() == null ? null : completeJobs(name, claim.done());
        Runnable leave = openClaims.admit(claim.patience());
        CompletableFuture<Lease> lease = nextJobs.next(queue, claim.jobs(), claim.patience(), claim.lease());
        var reply = new DeferredResult<LeasedJobs>(
                claim.patience().plus(OVERTIME).toMillis(), Refusal::databaseUnavailable);
        reply.onCompletion(() -> {
            leave.run();
            lease.cancel(false);
        });
        var unused = lease.whenComplete((jobsLeased, failure) -> {
            if (failure == null) {
                reply.setResult(LeasedJobs.of(jobsLeased, done));
            } else {
                reply.setErrorResult(failure);
            }
        });
        return reply;
    }

    @PostMapping("/complete")
    @Operation(summary = "Report jobs as done, which deletes them")
    FencedIds completeJobs(@PathVariable String name, @Valid @RequestBody JobCompletion body) {
        String queue = QueueName.external(name);
        return FencedIds.of(body.token(), body.ids(), token -> leases.complete(queue, token, body.ids()));
    }

    @PostMapping("/renew")
    @Operation(summary = "Make the lease of jobs end `leaseMs` from now")
    FencedIds renewJobs(@PathVariable String name, @Valid @RequestBody JobRenewal body) {
        String queue = QueueName.external(name);
        return FencedIds.of(body.token(), body.ids(), token -> leases.renew(queue, token, body.ids(), body.lease()));
    }

    @PostMapping("/fail")
    @Operation(
            summary = "Report a failed attempt",
            description =
                    "The jobs run again after a back-off, unless `permanent` is set or this was their last attempt.")
    FencedIds failJobs(@PathVariable String name, @Valid @RequestBody JobFailure body) {
        String queue = QueueName.external(name);
        return FencedIds.of(
                body.token(), body.ids(), token -> leases.putBack(queue, token, body.ids(), body.outcome()));
    }

    @PostMapping("/postpone")
    @Operation(summary = "Put jobs back until `runAt`, without spending an attempt")
    FencedIds postponeJobs(@PathVariable String name, @Valid @RequestBody JobPostponement body) {
        String queue = QueueName.external(name);
        Outcome later = Outcome.notBefore(body.runAt());
        return FencedIds.of(body.token(), body.ids(), token -> leases.putBack(queue, token, body.ids(), later));
    }
}
