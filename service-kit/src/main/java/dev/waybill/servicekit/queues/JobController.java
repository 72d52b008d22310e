package dev.waybill.servicekit.queues;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.queues.Cause;
import dev.waybill.contracts.queues.DiscardedJobs;
import dev.waybill.contracts.queues.JobEntry;
import dev.waybill.contracts.queues.RetriedJobs;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.jobs.JobStatus;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.messaging.jobs.StoredJob;
import dev.waybill.messaging.jobs.StoredJobs;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Queues")
class JobController {

    private final Queues queues;
    private final StoredJobs jobs;
    private final OperateQueues operate;

    JobController(Queues queues, StoredJobs jobs, OperateQueues operate) {
        this.queues = queues;
        this.jobs = jobs;
        this.operate = operate;
    }

    @GetMapping("/queues/{name}/jobs")
    @Allow(Role.VIEWER)
    @Operation(
            summary = "List a queue's jobs in order of arrival",
            description = "A payload of over 8 KiB is null here.")
    Page<JobEntry> listJobs(
            @PathVariable String name,
            @RequestParam(required = false) @Nullable String status,
            @RequestParam(required = false) @Nullable String cause,
            PageRequest page) {
        JobStatus wanted = status == null ? null : JobEntries.statusNamed(status);
        Portion<StoredJob> rows = jobs.list(
                existing(name), wanted, cause, page.after(Long::valueOf).orElse(0L), page.fetchSize());
        return page.page(rows.map(job -> JobEntries.of(name, job)), JobEntry::id);
    }

    @GetMapping("/queues/{name}/jobs/{id}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read a job that is not done")
    JobEntry getJob(@PathVariable String name, @PathVariable long id) {
        return jobs.find(QueueName.valid(name), id)
                .map(job -> JobEntries.of(name, job))
                .orElseThrow(() -> Refusal.notFound("job " + id + " in the queue " + name));
    }

    @GetMapping("/failed-jobs/causes")
    @Allow(Role.VIEWER)
    @Operation(summary = "Count the failed jobs of each queue and cause, the largest group first")
    Page<Cause> listFailedJobCauses(PageRequest page) {
        long skip = Math.max(0, page.after(Integer::valueOf).orElse(0));
        return page.page(jobs.causes(skip, page.fetchSize()), last -> skip + page.limit())
                .map(JobEntries::of);
    }

    @PostMapping("/queues/{name}/jobs/{id}/retry")
    @Operation(
            summary = "Run a failed job again, with all its attempts",
            description = "409 `not_failed` for any other.")
    RetriedJobs retryJob(@PathVariable String name, @PathVariable long id, Caller caller) {
        if (operate.retry(QueueName.valid(name), FailedJobChoice.of(id), caller) == 0) {
            throw Refusal.conflict(
                    "not_failed", "The job is " + getJob(name, id).status() + ". Only a failed job can be retried.");
        }
        return new RetriedJobs(1);
    }

    @PostMapping("/queues/{name}/jobs/{id}/discard")
    @Operation(
            summary = "Delete a job for good",
            description = "409 `not_discardable` if it is running, or is Waybill's own and has not failed.")
    DiscardedJobs discardJob(@PathVariable String name, @PathVariable long id, Caller caller) {
        if (operate.discard(QueueName.valid(name), FailedJobChoice.of(id), caller) == 0
                && !operate.discardUnfinished(name, id, caller)) {
            throw Refusal.conflict(
                    "not_discardable",
                    "The job is " + getJob(name, id).status()
                            + ". No running job can be discarded, and one of Waybill's own only when it has failed.");
        }
        return new DiscardedJobs(1);
    }

    @PostMapping("/queues/{name}/jobs/retry")
    @Operation(summary = "Run failed jobs again: by ids, by cause, by time or all")
    RetriedJobs retryJobs(@PathVariable String name, @Valid @RequestBody FailedJobChoice choice, Caller caller) {
        return new RetriedJobs(operate.retry(existing(name), choice, caller));
    }

    @PostMapping("/queues/{name}/jobs/discard")
    @Operation(summary = "Delete failed jobs for good: by ids, by cause, by time or all")
    DiscardedJobs discardJobs(@PathVariable String name, @Valid @RequestBody FailedJobChoice choice, Caller caller) {
        return new DiscardedJobs(operate.discard(existing(name), choice, caller));
    }

    private String existing(String name) {
        if (!queues.exists(QueueName.valid(name))) {
            throw Refusal.notFound("queue " + name);
        }
        return name;
    }
}
