package dev.waybill.orders.sms;

import dev.waybill.contracts.Page;
import dev.waybill.servicekit.paging.PageRequest;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The numbers that get nothing, whatever their orders say. */
@Repository
public class OptOuts {

    record OptOut(String number, Instant createdAt) {}

    private final JdbcClient db;

    OptOuts(JdbcClient db) {
        this.db = db;
    }

    public void add(String number) {
        db.sql("insert into sms_opt_outs (number) values (?) on conflict do nothing")
                .param(number)
                .update();
    }

    public void remove(String number) {
        db.sql("delete from sms_opt_outs where number = ?").param(number).update();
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
                .query(OptOut.class)
                .list();
        return page.page(rows, OptOut::number);
    }
}
