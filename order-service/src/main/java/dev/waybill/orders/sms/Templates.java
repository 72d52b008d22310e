package dev.waybill.orders.sms;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import java.util.Comparator;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;

@Repository
class Templates {

    record Template(Update event, String text, boolean enabled) {}

    private final JdbcClient db;
    private final AuditLog audit;

    Templates(JdbcClient db, AuditLog audit) {
        this.db = db;
        this.audit = audit;
    }

    List<Template> all() {
        return db
                .sql("select * from sms_templates")
                .query((row, number) -> new Template(
                        WireName.parse(Update.class, row.getString("event")),
                        row.getString("text"),
                        row.getBoolean("enabled")))
                .list()
                .stream()
                .sorted(Comparator.comparing(Template::event))
                .toList();
    }

    @Transactional
    Template save(Template template, Caller caller) {
        db.sql("update sms_templates set text = ?, enabled = ? where event = ?")
                .params(template.text(), template.enabled(), template.event().wireName())
                .update();
        audit.record(caller, "sms.change_template", template.event().wireName());
        return template;
    }
}
