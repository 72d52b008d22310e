package dev.waybill.servicekit.audit;

import dev.waybill.contracts.Page;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Audit")
class AuditController {

    private final AuditLog audit;

    AuditController(AuditLog audit) {
        this.audit = audit;
    }

    @GetMapping("/api/v1/audit")
    @Allow(Role.VIEWER)
    @Operation(summary = "List operators' actions, newest first")
    Page<AuditEntry> listAuditEntries(@RequestParam(required = false) @Nullable String subject, PageRequest page) {
        return audit.newestFirst(subject, page);
    }
}
