package dev.waybill.orders.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.contracts.imports.ImportSummary;
import dev.waybill.orders.imports.layout.Excerpt;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.intake.Money;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.FileTypes;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/imports")
@Allow({Role.SHOP, Role.VIEWER})
@Tag(name = "Imports")
class ImportController {

    private static final String CSV = FileTypes.CSV;
    private static final List<String> PARAMETERS =
            List.of("dryRun", "createProducts", "cashOnDelivery", "currency", "sheet", "fileName");
    private static final int MAX_FILE_NAME_LENGTH = 200;

    private final StartImport start;
    private final EndImport end;
    private final Imports imports;
    private final ImportProblems problems;

    ImportController(StartImport start, EndImport end, Imports imports, ImportProblems problems) {
        this.start = start;
        this.end = end;
        this.imports = imports;
        this.problems = problems;
    }

    @PostMapping
    @Allow(Role.SHOP)
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary = "Import orders or products from a CSV file or an Excel workbook",
            requestBody =
                    @RequestBody(
                            required = true,
                            content = {
                                @Content(mediaType = CSV, schema = @Schema(type = "string", format = "binary")),
                                @Content(
                                        mediaType = FileTypes.WORKBOOK,
                                        schema = @Schema(type = "string", format = "binary"))
                            }))
    ResponseEntity<ImportSummary> startImport(
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean createProducts,
            @RequestParam(defaultValue = "false") boolean cashOnDelivery,
            @RequestParam(defaultValue = "") String currency,
            @RequestParam(defaultValue = "") String sheet,
            @RequestParam(defaultValue = "") String fileName,
            HttpServletRequest request,
            Once once,
            Caller caller)
            throws IOException, InterruptedException {
        Charset charset = charsetOf(request);
        requireClearParameters(request);
        var options = new ImportOptions(
                fileName.isBlank() ? null : Excerpt.of(fileName, MAX_FILE_NAME_LENGTH),
                charset,
                sheet.isBlank() ? null : Excerpt.of(SpreadsheetText.clean(sheet), MAX_FILE_NAME_LENGTH),
                dryRun,
                createProducts,
                cashOnDelivery,
                currency.isBlank() ? null : currencyOf(currency));
        ImportSummary started = start.start(once.body(), request.getContentLengthLong(), options, once, caller);
        return ResponseEntity.accepted()
                .location(URI.create("/api/v1/imports/" + started.id()))
                .contentType(MediaType.APPLICATION_JSON)
                .body(started);
    }

    @GetMapping
    @Operation(summary = "List imports, newest first")
    Page<ImportSummary> listImports(PageRequest page) {
        return imports.list(page);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read an import's progress and counts")
    ImportSummary getImport(@PathVariable UUID id) {
        return imports.get(id);
    }

    @GetMapping("/{id}/problems")
    @Operation(summary = "List what an import skipped or rejected, by row")
    Page<ImportProblem> listImportProblems(
            @PathVariable UUID id,
            @RequestParam(required = false) ImportProblem.@Nullable Kind outcome,
            PageRequest page) {
        return problems.list(imports.get(id).id(), outcome, page);
    }

    @PostMapping("/{id}/cancel")
    @Allow(Role.SHOP)
    @Operation(summary = "Stop an import; what it has imported stays")
    ImportSummary cancelImport(@PathVariable UUID id, Caller caller) {
        return end.cancel(id, caller);
    }

    private static Charset charsetOf(HttpServletRequest request) {
        try {
            var type = MediaType.parseMediaType(
                    Objects.requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_TYPE), MediaType.ALL_VALUE));
            if (!FileTypes.includes(type.toString())) {
                throw unsupported("Send the file as the body, with the header Content-Type: " + CSV + ", or "
                        + FileTypes.WORKBOOK + " for a workbook.");
            }
            return Objects.requireNonNullElse(type.getCharset(), UTF_8);
        } catch (InvalidMediaTypeException invalid) {
            throw unsupported(
                    invalid.getMessage() + ". Send a header such as Content-Type: " + CSV + "; charset=windows-1252.");
        }
    }

    private static Refusal unsupported(String detail) {
        return Refusal.of(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type", detail);
    }

    /** A dry run that was misspelled must not become a real one. */
    private static void requireClearParameters(HttpServletRequest request) {
        for (String name : request.getParameterMap().keySet()) {
            if (!PARAMETERS.contains(name)) {
                throw Refusal.invalid(
                        "/" + name,
                        "is not one of the parameters " + String.join(", ", PARAMETERS)
                                + ". A charset belongs in the Content-Type");
            }
        }
        if ("".equals(request.getParameter("dryRun"))) {
            throw Refusal.invalid("/dryRun", "must be true or false");
        }
    }

    private static Currency currencyOf(String code) {
        return Money.currency(code.strip())
                .orElseThrow(() -> Refusal.invalid("/currency", "must be a three-letter ISO 4217 code, such as USD"));
    }
}
