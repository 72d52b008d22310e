package dev.waybill.orders.sms.optout;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.sms.OptOut;
import dev.waybill.contracts.sms.OptOut.Source;
import dev.waybill.orders.sms.SmsSettings;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The numbers that get nothing, whatever their orders say. */
@Repository
public class OptOuts {

    private final JdbcClient db;
    private final SmsSettings settings;

    OptOuts(JdbcClient db, SmsSettings settings) {
        this.db = db;
        this.settings = settings;
    }

    /** The customer's word replaces the shop's, and never the other way round. Returns whether anything changed. */
    public boolean add(String number, Source source) {
        return db.sql("""
                insert into sms_opt_outs (number, source) values (?, ?)
                on conflict (number) do update set source = excluded.source
                where excluded.source = 'customer' and sms_opt_outs.source is distinct from 'customer'
                """).params(number, source.wireName()).update() > 0;
    }

    public void remove(String number) {
        db.sql("delete from sms_opt_outs where number = ?").param(number).update();
    }

    Optional<OptOut> lock(String number) {
        return db.sql("select * from sms_opt_outs where number = ? for update")
                .param(number)
                .query(this::optOut)
                .optional();
    }

    public Set<String> among(Collection<String> numbers) {
        return db.sql("select number from sms_opt_outs where number = any (?)")
                .param(numbers.toArray(String[]::new))
                .query((row, n) -> row.getString("number"))
                .set();
    }

    Page<OptOut> list(PageRequest page) {
        List<OptOut> rows = db.sql("select * from sms_opt_outs where number > ? order by number limit ?")
                .params(page.after(Function.identity()).orElse(""), page.fetchSize())
                .query(this::optOut)
                .list();
        return page.page(rows, OptOut::number);
    }

    /** Without callbacks a START is never heard of, so the shop must be able to pass it on. */
    private OptOut optOut(ResultSet row, int index) throws SQLException {
        String stored = row.getString("source");
        Source source = stored == null ? null : WireName.parse(Source.class, stored);
        return new OptOut(
                row.getString("number"),
                row.getTimestamp("created_at").toInstant(),
                source,
                source != Source.CUSTOMER || settings.publicUrl().isEmpty());
    }
}
