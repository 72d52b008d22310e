package dev.waybill.servicekit.audit;

import dev.waybill.contracts.Page;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.retention.RetentionSettings;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

@Repository
public class AuditLog {

    private final JdbcClient db;
    private final RetentionSettings retention;

    AuditLog(JdbcClient db, RetentionSettings retention) {
        this.db = db;
        this.retention = retention;
    }

    /** Joins the caller's transaction, so an action and its entry are stored together or not at all. */
    public void record(Caller caller, String action, Object subject, @Nullable String detail) {
        db.sql("insert into service_kit.audit (actor, key_name, action, subject, detail) values (?, ?, ?, ?, ?)")
                .params(caller.actor(), caller.name(), action, subject.toString())
                .param(detail)
                .update();
    }

    public void record(Caller caller, String action, Object subject) {
        record(caller, action, subject, null);
    }

    @Scheduled(initialDelayString = "5m", fixedDelayString = "1h")
    void forgetOldEntries() {
        db.sql("delete from service_kit.audit where at < now() - ? * interval '1 second'")
                .param(retention.audit().toSeconds())
                .update();
    }

    Page<AuditEntry> newestFirst(@Nullable String subject, PageRequest page) {
        Portion<AuditEntry> entries = db.sql(ByteBudget.limit("octet_length(concat(subject, detail))", """
                select id, at, actor, key_name, action, subject, detail
                from service_kit.audit
                where id < :before and (:subject::text is null or subject = :subject)
                order by id desc
                limit :limit
                        """))
                .param("before", page.after(Long::valueOf).orElse(Long.MAX_VALUE))
                .param("subject", subject)
                .param("limit", page.fetchSize())
                .query(Portion.of(new SimplePropertyRowMapper<>(AuditEntry.class)));
        return page.page(entries, AuditEntry::id);
    }
}
