package dev.waybill.servicekit.audit;

import dev.waybill.contracts.Page;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.paging.PageRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class AuditLog {

    private final JdbcClient db;

    AuditLog(JdbcClient db) {
        this.db = db;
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

    Page<AuditEntry> newestFirst(@Nullable String subject, PageRequest page) {
        List<AuditEntry> entries = db.sql("""
                select id, at, actor, key_name, action, subject, detail
                from service_kit.audit
                where id < :before and (:subject::text is null or subject = :subject)
                order by id desc
                limit :limit
                """)
                .param("before", page.after(Long::valueOf).orElse(Long.MAX_VALUE))
                .param("subject", subject)
                .param("limit", page.fetchSize())
                .query(AuditEntry.class)
                .list();
        return page.page(entries, AuditEntry::id);
    }
}
