package dev.waybill.orders.product;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.stock.Movement;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Every change of {@code onHand}. It is written while the product is locked, so a product's rows are in their order. */
@Repository
public class Ledger {
    private record Numbered(long id, Movement movement) {}

    private final JdbcClient db;

    Ledger(JdbcClient db) {
        this.db = db;
    }

    /** Leaves out the entries of products that have no count. */
    public void addForTracked(List<LedgerEntry> entries) {
        add(entries, "(select on_hand is not null from stock where sku = entry.sku)");
    }

    void add(List<LedgerEntry> entries) {
        add(entries, "true");
    }

    /** Newest first. */
    Page<Movement> of(String sku, PageRequest request) {
        List<Numbered> rows = db.sql("select * from stock_movements where sku = ? and id < ? order by id desc limit ?")
                .params(sku, request.after(Long::valueOf).orElse(Long.MAX_VALUE), request.fetchSize())
                .query((row, number) -> new Numbered(
                        row.getLong("id"),
                        new Movement(
                                row.getObject("at", OffsetDateTime.class).toInstant(),
                                row.getLong("delta"),
                                WireName.parse(Movement.Kind.class, row.getString("kind")),
                                row.getString("reason"),
                                row.getObject("order_id", UUID.class),
                                row.getString("actor"))))
                .list();
        Page<Numbered> page = request.page(rows, Numbered::id);
        return page.map(Numbered::movement);
    }

    private void add(List<LedgerEntry> entries, String condition) {
        if (entries.isEmpty()) {
            return;
        }
        db.sql("""
                        insert into stock_movements (sku, delta, kind, reason, order_id, actor)
                        select * from unnest(?::text[], ?::bigint[], ?::text[], ?::text[], ?::uuid[], ?::text[])
                            as entry (sku, delta, kind, reason, order_id, actor)
                        where
                        """ + condition)
                .params(Columns.of(entries)
                        .and(LedgerEntry::sku)
                        .and(LedgerEntry::delta)
                        .and(entry -> entry.kind().wireName())
                        .and(LedgerEntry::reason)
                        .and(LedgerEntry::orderId)
                        .and(LedgerEntry::actor)
                        .arrays())
                .update();
    }
}
