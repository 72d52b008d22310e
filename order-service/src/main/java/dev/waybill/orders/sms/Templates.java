package dev.waybill.orders.sms;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.sms.Template;
import dev.waybill.contracts.sms.Update;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class Templates {

    private final JdbcClient db;

    Templates(JdbcClient db) {
        this.db = db;
    }

    List<Template> all() {
        return db.sql("select * from sms_templates").query(Templates::template).list().stream()
                .sorted(Comparator.comparing(Template::event))
                .toList();
    }

    Template get(Update event) {
        return one("select * from sms_templates where event = ?", event);
    }

    Template lock(Update event) {
        return one("select * from sms_templates where event = ? for update", event);
    }

    /** The row must be locked. */
    void update(Template template) {
        db.sql("update sms_templates set text = ?, enabled = ?, version = ? where event = ?")
                .params(
                        template.text(),
                        template.enabled(),
                        template.version(),
                        template.event().wireName())
                .update();
    }

    private Template one(String sql, Update event) {
        return db.sql(sql).param(event.wireName()).query(Templates::template).single();
    }

    private static Template template(ResultSet row, int number) throws SQLException {
        return new Template(
                WireName.parse(Update.class, row.getString("event")),
                row.getString("text"),
                row.getBoolean("enabled"),
                row.getLong("version"));
    }
}
