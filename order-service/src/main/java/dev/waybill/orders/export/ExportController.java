package dev.waybill.orders.export;

import dev.waybill.orders.lookup.OrderFilter;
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
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import org.springframework.util.function.ThrowingFunction;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Allow({Role.SHOP, Role.VIEWER})
@Tag(name = "Orders")
class ExportController {

    /** Bounds the processor time and the memory that exports can take from intake. */
    private final Semaphore exporting = new Semaphore(4);

    private final ExportOrders export;
    private final AuditLog audit;

    ExportController(ExportOrders export, AuditLog audit) {
        this.export = export;
        this.audit = audit;
    }

    @GetMapping("/api/v1/exports/orders.csv")
    @Operation(summary = "Export orders as CSV, one row a line, oldest first")
    @ApiResponse(responseCode = "200", description = "The file", content = @Content(mediaType = "text/csv"))
    void exportOrders(OrderFilter filter, Caller caller, HttpServletResponse response) throws IOException {
        send("orders.csv", FileTypes.CSV + ";charset=UTF-8", CsvExport::new, filter, caller, response);
    }

    @GetMapping("/api/v1/exports/orders.xlsx")
    @Operation(summary = "Export orders as an Excel workbook, one row a line, oldest first")
    @ApiResponse(responseCode = "200", description = "The file", content = @Content(mediaType = FileTypes.WORKBOOK))
    void exportOrdersAsWorkbook(OrderFilter filter, Caller caller, HttpServletResponse response) throws IOException {
        send("orders.xlsx", FileTypes.WORKBOOK, WorkbookExport::new, filter, caller, response);
    }

    /** Left to the server, which drops the connection. A problem added to the file would end it as if it were complete. */
    @ExceptionHandler
    void dropConnection(Download.BrokeOff brokeOff) {
        throw brokeOff;
    }

    private void send(
            String name,
            String type,
            ThrowingFunction<OutputStream, ExportFile> format,
            OrderFilter filter,
            Caller caller,
            HttpServletResponse response)
            throws IOException {
        if (!exporting.tryAcquire()) {
            throw Refusal.overloaded();
        }
        try {
            Download.send(
                    response,
                    name,
                    type,
                    out -> export.write(filter, () -> {
                        audit.record(caller, "orders.export", name);
                        return format.apply(out);
                    }));
        } finally {
            exporting.release();
        }
    }
}
