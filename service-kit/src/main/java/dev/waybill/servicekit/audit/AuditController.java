package dev.waybill.servicekit.audit;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.audit.AuditEntry;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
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
    Page<AuditEntry> listAuditEntries(
            @RequestParam(required = false) @Nullable String subject,
            @Parameter(description = "A user or a key's name, in any letter case")
                    @RequestParam(required = false)
                    @Nullable
                    String actor,
            @Parameter(description = "The part of `action` before the dot, such as `order`. Any of several.")
                    @RequestParam(required = false)
                    @Nullable
                    List<String> kind,
            @RequestParam(required = false) @Nullable Instant since,
            @Parameter(description = "Up to, but not at, this time") @RequestParam(required = false) @Nullable
                    Instant until,
            @Parameter(description = "Only entries older than the one with this id")
                    @RequestParam(required = false)
                    @Nullable
                    Long belowId,
            PageRequest page) {
        return audit.newestFirst(new AuditFilter(subject, actor, kind, since, until, belowId), page);
    }
}
