package dev.waybill.delivery.printing;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.LabelChoice;
import dev.waybill.contracts.bench.PrintRequest;
import dev.waybill.contracts.bench.PrintRun;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/print-runs")
@Allow({Role.WORKER, Role.VIEWER})
@Tag(name = "Labels")
class PrintRunController {

    private final PrintSelections selections;
    private final PrintLabels labels;
    private final PrintRuns runs;

    PrintRunController(PrintSelections selections, PrintLabels labels, PrintRuns runs) {
        this.selections = selections;
        this.labels = labels;
        this.runs = runs;
    }

    @PostMapping
    @Allow(Role.WORKER)
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Mark labels printed, and learn which were left out",
            description = "Its `/file` has the labels.")
    PrintRun startPrintRun(@Valid @RequestBody PrintRequest wanted, Once once, Caller caller) {
        var again = Boolean.TRUE.equals(wanted.again()) ? PrintSelections.Again.ALL : PrintSelections.Again.NONE;
        return selections.start(wanted.labels(), again, once, caller);
    }

    @GetMapping
    @Operation(summary = "List the print runs of the last 30 days, newest first")
    Page<PrintRun> listPrintRuns(PageRequest page) {
        return runs.newestFirst(page);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Show a print run, and which of its labels can no longer be printed")
    PrintRun getPrintRun(@PathVariable UUID id) {
        return labels.asItStands(runs.get(id));
    }

    @GetMapping("/{id}/file")
    @Operation(
            summary = "Get a print run's labels, whole or from a position on",
            description = "Labels that are no longer live are left out.")
    @ApiResponse(
            responseCode = "200",
            description = "The labels",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> getPrintRunFile(@PathVariable UUID id, @RequestParam(defaultValue = "1") int from) {
        List<LabelChoice> wanted = runs.get(id).labels().stream()
                .filter(label -> label.position() >= from)
                .map(label -> new LabelChoice(label.shipmentId(), label.trackingCode()))
                .toList();
        return Printable.reply("labels", labels.printAgain(wanted));
    }
}
