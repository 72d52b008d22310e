package dev.waybill.orders.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.contracts.imports.ImportSample;
import dev.waybill.contracts.imports.ImportSummary;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.staging.Excerpts;
import dev.waybill.orders.imports.staging.RejectedRows;
import dev.waybill.orders.imports.table.RejectedCsv;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.Download;
import dev.waybill.servicekit.web.FileTypes;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What a person can see of a file once it has been read. */
@RestController
@RequestMapping("/api/v1/imports/{id}")
@Allow({Role.SHOP, Role.VIEWER})
@Tag(name = "Imports")
class ExcerptController {

    private static final String FOR_HOW_LONG = " They are kept for 7 days, or until a customer is erased.";

    private final Imports imports;
    private final Excerpts excerpts;
    private final RejectedRows rejected;
    private final AuditLog audit;

    ExcerptController(Imports imports, Excerpts excerpts, RejectedRows rejected, AuditLog audit) {
        this.imports = imports;
        this.excerpts = excerpts;
        this.rejected = rejected;
        this.audit = audit;
    }

    @GetMapping("/sample")
    @Operation(summary = "Read a sample of what a dry run has read")
    ImportSample getImportSample(@PathVariable UUID id) {
        return excerpts.sample(imports.get(id).id());
    }

    @GetMapping("/first-rows")
    @Operation(summary = "Read the top of a file whose columns were not understood")
    FirstRows getFirstRows(@PathVariable UUID id) {
        return excerpts.firstRows(imports.get(id).id()).orElseThrow(() -> notKept("first rows"));
    }

    @GetMapping("/rejected.csv")
    @Operation(summary = "Download the rejected rows with their reasons, to mend them and send them again")
    @ApiResponse(responseCode = "200", description = "The file", content = @Content(mediaType = FileTypes.CSV))
    void downloadRejectedRows(@PathVariable UUID id, Caller caller, HttpServletResponse response) throws IOException {
        ImportSummary summary = imports.get(id);
        if (summary.running()) {
            // An order's rows may stand anywhere, so a part of the list could hold half of one.
            throw Refusal.conflict("import_running", "The import is still running. Ask again when it has ended.");
        }
        List<String> titles = excerpts.titles(id)
                .filter(kept -> summary.rejectedRowsKept())
                .orElseThrow(() -> notKept("rejected rows"));
        Header header = imports.headerOf(id).orElseThrow();
        audit.record(caller, "import.download", id);
        Download.send(response, "rejected.csv", FileTypes.CSV + ";charset=UTF-8", bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            writeAll(id, new RejectedCsv(header, titles, out));
            out.flush();
        });
    }

    @ExceptionHandler
    void dropConnection(Download.BrokeOff brokeOff) {
        throw brokeOff;
    }

    private void writeAll(UUID id, RejectedCsv file) throws IOException {
        List<RejectedRows.Rejected> next = rejected.after(id, 0);
        while (!next.isEmpty()) {
            for (RejectedRows.Rejected row : next) {
                file.write(row.row(), row.reason());
            }
            next = rejected.after(id, next.get(next.size() - 1).row().number());
        }
        if (excerpts.titles(id).isEmpty()) {
            throw notKept("rejected rows");
        }
    }

    private static Refusal notKept(String what) {
        return Refusal.of(HttpStatus.NOT_FOUND, "not_found", "The import has no " + what + "." + FOR_HOW_LONG);
    }
}
