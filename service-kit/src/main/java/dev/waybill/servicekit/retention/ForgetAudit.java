package dev.waybill.servicekit.retention;

import dev.waybill.servicekit.audit.AuditLog;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
class ForgetAudit {

    private final AuditLog audit;
    private final RetentionSettings retention;

    ForgetAudit(AuditLog audit, RetentionSettings retention) {
        this.audit = audit;
        this.retention = retention;
    }

    @Scheduled(initialDelayString = "5m", fixedDelayString = "1h")
    void forgetOldEntries() {
        audit.forgetOlderThan(retention.audit());
    }
}
