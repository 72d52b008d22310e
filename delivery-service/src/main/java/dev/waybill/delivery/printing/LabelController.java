package dev.waybill.delivery.printing;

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
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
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

    record LabelsToPrint(@NotNull @Size(min = 1, max = 200) List<@NotNull UUID> ids) {}

    private final PrintLabels labels;

    LabelController(PrintLabels labels) {
        this.labels = labels;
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
        return download("label-" + id, file).body(file.content());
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
        return download("papers-" + id, file).body(file.content());
    }

    @PostMapping("/api/v1/labels")
    @Allow(Role.WORKER)
    @Operation(
            summary = "Print many labels as one PDF, and mark them printed",
            description = "Shipments that are not `labelled` are left out. The header `Waybill-Skipped` counts them.")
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
        PrintLabels.Run run = labels.printAll(wanted.ids(), once, caller);
        return download("labels", run.file())
                .header("Waybill-Skipped", String.valueOf(run.skipped()))
                .body(run.file().content());
    }

    private static ResponseEntity.BodyBuilder download(String name, LabelFile file) {
        var disposition = ContentDisposition.inline()
                .filename(name + "." + file.type().getSubtype())
                .build();
        return ResponseEntity.ok()
                .contentType(file.type())
                .header(HttpHeaders.CONTENT_DISPOSITION, disposition.toString())
                .cacheControl(CacheControl.noStore());
    }
}
