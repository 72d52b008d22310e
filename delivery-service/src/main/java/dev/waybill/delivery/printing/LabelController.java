package dev.waybill.delivery.printing;

import dev.waybill.contracts.bench.LabelChoice;
import dev.waybill.contracts.bench.PrintRequest;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Labels")
class LabelController {

    /** @param again whether labels that somebody else has printed are wanted too */
    record LabelsToPrint(
            @NotNull @Size(min = 1, max = PrintRequest.MOST) List<@NotNull UUID> ids,
            @Nullable Boolean again) {}

    private final PrintLabels labels;
    private final PrintSelections selections;

    LabelController(PrintLabels labels, PrintSelections selections) {
        this.labels = labels;
        this.selections = selections;
    }

    @GetMapping("/api/v1/shipments/{id}/label")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(
            summary = "Get the printable label",
            description =
                    "With `trackingCode`, only if it still has that code. The PDF has any customs papers behind the label.")
    @ApiResponse(
            responseCode = "200",
            description = "The label",
            content = {
                @Content(mediaType = MediaType.APPLICATION_PDF_VALUE),
                @Content(mediaType = MediaType.IMAGE_PNG_VALUE),
                @Content(mediaType = "application/zpl")
            })
    ResponseEntity<byte[]> getLabel(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String trackingCode,
            @RequestParam(defaultValue = "pdf") LabelFormat format)
            throws InterruptedException {
        LabelFile file = labels.print(id, trackingCode, format);
        return Printable.reply("label-" + id, file);
    }

    @GetMapping("/api/v1/shipments/{id}/papers")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Get the customs papers alone")
    @ApiResponse(
            responseCode = "200",
            description = "The papers",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> getPapers(@PathVariable UUID id) {
        LabelFile file = labels.printPapers(id);
        return Printable.reply("papers-" + id, file);
    }

    @PostMapping("/api/v1/labels")
    @Allow(Role.WORKER)
    @Operation(
            summary = "Print many labels as one PDF, and mark them printed",
            description =
                    "Shipments that are not `labelled` are left out, and so are those that somebody else has. The header `Waybill-Skipped` counts them, and the run in `Waybill-Print-Run` names them.")
    @ApiResponse(
            responseCode = "200",
            description = "The labels",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> printLabels(
            @Valid @RequestBody LabelsToPrint wanted,
            @RequestParam(defaultValue = "pdf") LabelFormat format,
            Once once,
            Caller caller) {
        if (format != LabelFormat.PDF) {
            throw Refusal.invalid("/format", "must be pdf; get ZPL for one shipment at a time");
        }
        List<LabelChoice> chosen =
                wanted.ids().stream().map(id -> new LabelChoice(id, null)).toList();
        var again = Boolean.TRUE.equals(wanted.again()) ? PrintSelections.Again.ALL : PrintSelections.Again.OWN;
        PrintSelections.Printout printout = selections.print(chosen, again, once, caller);
        return Printable.headers("labels", printout.file())
                .header("Waybill-Skipped", String.valueOf(printout.skipped()))
                .header("Waybill-Print-Run", printout.runId().toString())
                .body(printout.file().content());
    }
}
