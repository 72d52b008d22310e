package dev.waybill.servicekit.queues;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.messaging.jobs.OpenTransactions;
import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/queues")
@Tag(name = "Queues")
class QueueController {

    private final Queues queues;
    private final OperateQueues operate;

    QueueController(Queues queues, OperateQueues operate) {
        this.queues = queues;
        this.operate = operate;
    }

    /** While the oldest transaction stays open, finished jobs cannot be vacuumed away. Hidden transactions are open too, and of unknown age. */
    record QueuePage(List<QueueEntry> items, @Nullable String next, long oldestTransactionMs, int hiddenTransactions) {}

    @GetMapping
    @Allow({Role.VIEWER, Role.WORKER})
    @Operation(summary = "List the queues by name, with their settings and counts")
    QueuePage listQueues(PageRequest request) {
        List<QueueStatus> rows = queues.list(request.after(String::valueOf).orElse(""), request.fetchSize());
        Page<QueueEntry> page = request.page(rows.stream().map(QueueEntries::of).toList(), QueueEntry::name);
        OpenTransactions open = queues.openTransactions();
        return new QueuePage(page.items(), page.next(), open.oldest().toMillis(), open.hidden());
    }

    @GetMapping("/{name}")
    @Allow({Role.VIEWER, Role.WORKER})
    @Operation(summary = "Read a queue's settings and counts")
    QueueEntry getQueue(@PathVariable String name, HttpServletResponse response) {
        QueueEntry queue = queues.find(QueueName.valid(name))
                .map(QueueEntries::of)
                .orElseThrow(() -> Refusal.notFound("queue " + name));
        // Not through a ResponseEntity, which would answer 304 although the counts have changed.
        response.setHeader(HttpHeaders.ETAG, QueueEntries.tagOf(queue));
        return queue;
    }

    @PutMapping("/{name}")
    @Operation(
            summary = "Pause, resume or limit a queue, and create it if it is new",
            description = "A field that is left out stays as it is. One that is null goes back to its default.")
    QueueEntry changeQueue(
            @PathVariable String name,
            @Valid @RequestBody QueueChange change,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller,
            HttpServletResponse response) {
        if (QueueNames.isInternal(QueueName.valid(name)) && !queues.exists(name)) {
            throw Refusal.notFound("queue " + name);
        }
        operate.change(name, change, ifMatch, caller);
        return getQueue(name, response);
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a queue with all its jobs")
    void deleteQueue(
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        operate.delete(QueueName.external(name), ifMatch, caller);
    }
}
