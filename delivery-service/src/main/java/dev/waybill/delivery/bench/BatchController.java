package dev.waybill.delivery.bench;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.BatchRequest;
import dev.waybill.contracts.bench.BatchSummary;
import dev.waybill.contracts.bench.BatchView;
import dev.waybill.contracts.bench.BenchScan;
import dev.waybill.contracts.bench.ScannedCode;
import dev.waybill.contracts.bench.WaitingParcels;
import dev.waybill.delivery.staff.Staff;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/bench")
@Allow({Role.PACKER, Role.WORKER})
@Tag(name = "Bench")
class BatchController {

    private static final int USUAL_SIZE = 20;

    private final TakeParcels parcels;
    private final ReadBench bench;
    private final Batches batches;
    private final Staff staff;

    BatchController(TakeParcels parcels, ReadBench bench, Batches batches, Staff staff) {
        this.parcels = parcels;
        this.bench = bench;
        this.batches = batches;
        this.staff = staff;
    }

    @GetMapping("/waiting")
    @Operation(summary = "Count the parcels that a packer could take")
    WaitingParcels countWaitingParcels() {
        return batches.countWaiting();
    }

    @PostMapping("/batches")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Take the next batch, express first", description = "Nobody else gets its parcels.")
    BatchView takeBatch(@Valid @RequestBody BatchRequest wanted, Caller caller) {
        return parcels.nextBatch(requireNonNullElse(wanted.size(), USUAL_SIZE), caller);
    }

    @GetMapping("/batches")
    @Operation(summary = "List your batches, newest first", description = "An admin gets everybody's.")
    Page<BatchSummary> listBatches(PageRequest page, Caller caller) {
        return batches.newestFirst(Batch.overseesAll(caller) ? null : staff.of(caller), page);
    }

    @GetMapping("/batches/current")
    @Operation(summary = "Show your open batch")
    BatchView getCurrentBatch(Caller caller) {
        return bench.view(
                batches.openBatchOf(staff.of(caller)).orElseThrow(() -> Refusal.notFound("open batch of yours")));
    }

    @GetMapping("/batches/{number}")
    @Operation(summary = "Show a batch")
    BatchView getBatch(@PathVariable long number, Caller caller) {
        return bench.view(bench.batch(number, caller));
    }

    @PostMapping("/batches/{number}/give-back")
    @Operation(summary = "Close a batch, so that others can take its unfinished parcels")
    BatchView giveBatchBack(@PathVariable long number, Caller caller) {
        return parcels.giveBack(number, caller);
    }

    @PostMapping("/scans")
    @Operation(summary = "Open the parcel of a slip or a label", description = "One that nobody has joins your batch.")
    BenchScan scanAtTheBench(@Valid @RequestBody ScannedCode scanned, Caller caller) {
        return parcels.scan(scanned.code(), caller);
    }
}
