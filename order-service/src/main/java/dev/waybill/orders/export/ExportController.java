package dev.waybill.orders.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.orders.order.OrderFilter;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpHeaders;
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
        if (!exporting.tryAcquire()) {
            throw Refusal.overloaded();
        }
        try {
            export.write(filter, () -> begin(response, caller));
        } catch (RuntimeException failure) {
            if (response.isCommitted()) {
                throw new BrokeOff(failure);
            }
            response.reset();
            throw failure;
        } finally {
            exporting.release();
        }
    }

    /** Left to the server, which drops the connection. A problem added to the file would end it as if it were complete. */
    @ExceptionHandler
    void dropConnection(BrokeOff brokeOff) {
        throw brokeOff;
    }

    private Writer begin(HttpServletResponse response, Caller caller) throws IOException {
        audit.record(caller, "orders.export", "orders.csv");
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"orders.csv\"");
        return new OutputStreamWriter(response.getOutputStream(), UTF_8);
    }

    static final class BrokeOff extends RuntimeException {
        BrokeOff(RuntimeException cause) {
            super("An export broke off", cause);
        }
    }
}
