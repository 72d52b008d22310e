package dev.waybill.orders.product;

import dev.waybill.contracts.Page;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The counts. Rows are always locked in the order of their SKUs, so orders for A+B and B+A cannot deadlock. */
@Repository
public class Stock {

    private final JdbcClient db;

    Stock(JdbcClient db) {
        this.db = db;
    }

    /** Holds the products until the transaction ends. Unknown SKUs are left out of the map, which may be changed. */
    public Map<String, StockLevel> lock(Collection<String> skus) {
        Map<String, StockLevel> levels = new HashMap<>();
        db.sql("""
                select sku, name, weight_grams, on_hand, reserved
                from stock left join products using (sku)
                where sku = any (?)
                order by sku
                for update of stock
                """)
                .param(skus.toArray(String[]::new))
                .query(Stock::level)
                .list()
                .forEach(level -> levels.put(level.sku(), level));
        return levels;
    }

    /** Call it once in a transaction, or after {@link #lock} on all of the SKUs. */
    public void move(Collection<StockMove> moves) {
        if (moves.isEmpty()) {
            return;
        }
        var sums = moves.stream()
                .collect(Collectors.toMap(StockMove::sku, move -> move, StockMove::plus))
                .values();
        db.sql("""
                with locked as materialized (
                    select sku, move.on_hand, move.reserved
                    from unnest(?::text[], ?::bigint[], ?::bigint[]) as move (sku, on_hand, reserved)
                    join stock using (sku)
                    order by stock.sku
                    for update of stock)
                update stock
                set on_hand = stock.on_hand + locked.on_hand, reserved = stock.reserved + locked.reserved
                from locked
                where stock.sku = locked.sku
                """)
                .params(Columns.of(sums)
                        .and(StockMove::sku)
                        .and(StockMove::onHand)
                        .and(StockMove::reserved)
                        .arrays())
                .update();
    }

    public Optional<StockLevel> find(String sku) {
        return Optional.ofNullable(findAll(List.of(sku)).get(sku));
    }

    /** As {@link #lock}, but the counts may change at any time. */
    public Map<String, StockLevel> findAll(Collection<String> skus) {
        Map<String, StockLevel> levels = new HashMap<>();
        db.sql(
                        "select sku, name, weight_grams, on_hand, reserved from stock join products using (sku) where sku = any (?)")
                .param(skus.toArray(String[]::new))
                .query(Stock::level)
                .list()
                .forEach(level -> levels.put(level.sku(), level));
        return levels;
    }

    Page<StockLevel> list(String containing, PageRequest page) {
        List<StockLevel> levels = db.sql("""
                select sku, name, weight_grams, on_hand, reserved
                from stock join products using (sku)
                where sku > ? and strpos(lower((sku || ' ' || name) collate "default"), lower(?)) > 0
                order by sku
                limit ?
                """)
                .params(page.after(sku -> sku).orElse(""), containing, page.fetchSize())
                .query(Stock::level)
                .list();
        return page.page(levels, StockLevel::sku);
    }

    /** Adds an untracked row for each SKU that has none, and locks the others. */
    void open(Collection<String> skus) {
        db.sql("""
                insert into stock (sku)
                select distinct sku collate "C" from unnest(?::text[]) as sku order by 1
                on conflict (sku) do update set sku = excluded.sku where false
                """).param(skus.toArray(String[]::new)).update();
    }

    /** The rows must be locked. */
    void setOnHand(Collection<StockLevel> levels) {
        db.sql("""
                update stock set on_hand = counted.on_hand
                from unnest(?::text[], ?::bigint[]) as counted (sku, on_hand)
                where stock.sku = counted.sku
                """)
                .params(Columns.of(levels)
                        .and(StockLevel::sku)
                        .and(StockLevel::onHand)
                        .arrays())
                .update();
    }

    private static StockLevel level(ResultSet row, int number) throws SQLException {
        return new StockLevel(
                row.getString("sku"),
                row.getString("name"),
                row.getInt("weight_grams"),
                row.getObject("on_hand", Long.class),
                row.getLong("reserved"));
    }
}
