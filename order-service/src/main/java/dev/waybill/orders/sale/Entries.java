package dev.waybill.orders.sale;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.sale.Denial;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.servicekit.commit.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The entries that PostgreSQL has decided. */
@Repository
public class Entries {

    public record Key(UUID saleId, String buyerId) {}

    public enum Kind {
        WINNERS,
        REJECTED,
        ALL
    }

    private final JdbcClient db;

    Entries(JdbcClient db) {
        this.db = db;
    }

    /** The map may be changed. */
    public Map<Key, SaleEntry> find(Collection<Key> keys) {
        Map<Key, SaleEntry> found = new HashMap<>();
        db.sql("""
                        select entry.*, (select status from order_states where order_id = entry.order_id) as order_status
                        from unnest(?::uuid[], ?::text[]) as wanted (sale_id, buyer_id)
                        cross join lateral (
                            -- A sale fills the table faster than it is analysed. The limit keeps this one look-up a buyer.
                            select * from sale_entries where sale_id = wanted.sale_id and buyer_id = wanted.buyer_id limit 1
                        ) as entry
                        """)
                .params(Columns.of(keys).and(Key::saleId).and(Key::buyerId).arrays())
                .query(row -> {
                    SaleEntry entry = read(row, 0);
                    found.put(new Key(row.getObject("sale_id", UUID.class), entry.buyerId()), entry);
                });
        return found;
    }

    public Optional<SaleEntry> find(Key key) {
        return Optional.ofNullable(find(List.of(key)).get(key));
    }

    public List<SaleEntry> after(UUID saleId, long position, Kind kind, int limit) {
        return db.sql("""
                        select *, (select status from order_states where order_id = sale_entries.order_id) as order_status
                        from sale_entries
                        where sale_id = ? and position > ? and case when reason is null then ? else ? end
                        order by position
                        limit ?
                        """)
                .params(saleId, position, kind != Kind.REJECTED, kind != Kind.WINNERS, limit)
                .query(Entries::read)
                .list();
    }

    public void add(Map<Key, SaleEntry> entries) {
        db.sql("""
                        insert into sale_entries (sale_id, buyer_id, position, quantity, admitted_at, order_id, reason)
                        select * from unnest(?::uuid[], ?::text[], ?::bigint[], ?::integer[], ?::timestamptz[], ?::uuid[], ?::text[])
                        """)
                .params(Columns.of(entries.entrySet())
                        .and(row -> row.getKey().saleId())
                        .and(row -> row.getKey().buyerId())
                        .and(row -> row.getValue().position())
                        .and(row -> row.getValue().quantity())
                        .and(row -> row.getValue().admittedAt())
                        .and(row -> row.getValue().orderId())
                        .and(row -> Optional.ofNullable(row.getValue().reason())
                                .map(Denial::wireName)
                                .orElse(null))
                        .arrays())
                .update();
    }

    private static SaleEntry read(ResultSet row, int number) throws SQLException {
        var entry = SaleEntry.admitted(
                row.getString("buyer_id"),
                row.getLong("position"),
                row.getInt("quantity"),
                row.getObject("admitted_at", OffsetDateTime.class).toInstant());
        String reason = row.getString("reason");
        if (reason != null) {
            return entry.rejected(WireName.parse(Denial.class, reason));
        }
        String status = row.getString("order_status");
        return entry.ordered(
                row.getObject("order_id", UUID.class),
                status == null ? null : WireName.parse(OrderStatus.class, status));
    }
}
