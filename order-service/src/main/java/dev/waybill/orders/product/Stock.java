package dev.waybill.orders.product;

import dev.waybill.contracts.Page;
import dev.waybill.orders.search.Query;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.dao.CannotAcquireLockException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * The counts. Rows are always locked in the order of their SKUs, so orders for A+B and B+A cannot deadlock. No wait for
 * one is long: it ends in a {@link CannotAcquireLockException}, after which the transaction may be tried again.
 */
@Repository
public class Stock {

    private final JdbcClient db;
    private final StockLocks locks;

    Stock(JdbcClient db, StockLocks locks) {
        this.db = db;
        this.locks = locks;
    }

    /** Holds the products until the transaction ends. Unknown SKUs are left out of the map, which may be changed. */
    public Map<String, StockLevel> lock(Collection<String> skus) {
        return skus.isEmpty() ? new HashMap<>() : locks.take(skus, patience -> lock(skus, patience));
    }

    /** Holds the only product that the transaction needs, which it can therefore wait longer for. */
    public Optional<StockLevel> lockOnly(String sku) {
        return Optional.ofNullable(locks.takePatiently(sku, patience -> lock(List.of(sku), patience))
                .get(sku));
    }

    /** Those that {@link #lock} would refuse at once, because another transaction keeps them. */
    public Set<String> lockedElsewhere(Collection<String> skus) {
        return locks.heldAmong(skus);
    }

    /** Locks the products first, so call it once in a transaction. */
    public void lockAndMove(Collection<StockMove> moves) {
        lock(moves.stream().map(StockMove::sku).collect(Collectors.toSet()));
        move(moves);
    }

    /** The products must be locked. */
    public void move(Collection<StockMove> moves) {
        if (moves.isEmpty()) {
            return;
        }
        var sums = moves.stream()
                .collect(Collectors.toMap(StockMove::sku, move -> move, StockMove::plus))
                .values();
        db.sql("""
                update stock
                        set on_hand = stock.on_hand + move.on_hand, reserved = stock.reserved + move.reserved,
                            backordered = stock.backordered + move.backordered,
                            printed = stock.printed + move.printed, packed = stock.packed + move.packed,
                            oversold = least(case when not fact then oversold end,
                                             greatest(0, stock.reserved + move.reserved - stock.on_hand - move.on_hand))
                        from unnest(?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[], ?::boolean[])
                            as move (sku, on_hand, reserved, backordered, printed, packed, fact)
                        where stock.sku = move.sku
                """)
                .params(Columns.of(sums)
                        .and(StockMove::sku)
                        .and(StockMove::onHand)
                        .and(StockMove::reserved)
                        .and(StockMove::backordered)
                        .and(StockMove::printed)
                        .and(StockMove::packed)
                        .and(StockMove::fact)
                        .arrays())
                .update();
    }

    /** The SKU as it is stored, or would be. */
    public String skuMeantBy(String typed) {
        return Sku.meantBy(typed, sku -> find(sku).isPresent());
    }

    public Optional<StockLevel> find(String sku) {
        return Optional.ofNullable(findAll(List.of(sku)).get(sku));
    }

    /** As {@link #lock}, but the counts may change at any time. */
    public Map<String, StockLevel> findAll(Collection<String> skus) {
        Map<String, StockLevel> levels = new HashMap<>();
        db.sql("select * from stock join products using (sku) where sku = any (?)")
                .param(skus.toArray(String[]::new))
                .query(Stock::level)
                .list()
                .forEach(level -> levels.put(level.sku(), level));
        return levels;
    }

    Page<StockLevel> list(Query query, PageRequest page) {
        // Punctuation alone has no words, and is sought as it stands. So is a product that has yet to be indexed.
        String[] patterns = query.words().stream().map(Query.Word::like).toArray(String[]::new);
        List<StockLevel> levels = db.sql("""
                select * from stock join products using (sku)
                where sku > :after
                          and case when words is not null and cardinality(:patterns) > 0 then words like all (:patterns)
                                   else strpos(lower((sku || ' ' || name) collate "default"), lower(:typed)) > 0 end
                order by sku
                        limit :limit
                """)
                .param("after", page.after(sku -> sku).orElse(""))
                .param("patterns", patterns)
                .param("typed", query.typed())
                .param("limit", page.fetchSize())
                .query(Stock::level)
                .list();
        return page.page(levels, StockLevel::sku);
    }

    /** Adds an untracked row for each SKU that has none, and locks the others. */
    void open(Collection<String> skus) {
        locks.take(skus, patience -> open(skus, patience));
    }

    /** As {@link #open}, with the patience of {@link #lockOnly}. */
    void openOnly(String sku) {
        locks.takePatiently(sku, patience -> open(List.of(sku), patience));
    }

    /** The rows must be locked. */
    void setOnHand(Collection<StockLevel> levels) {
        db.sql("""
                update stock
                set on_hand = counted.on_hand, oversold = least(oversold, greatest(0, reserved - counted.on_hand))
                from unnest(?::text[], ?::bigint[]) as counted (sku, on_hand)
                where stock.sku = counted.sku
                """)
                .params(Columns.of(levels)
                        .and(StockLevel::sku)
                        .and(StockLevel::onHand)
                        .arrays())
                .update();
    }

    private Map<String, StockLevel> lock(Collection<String> skus, Duration patience) {
        Map<String, StockLevel> levels = new HashMap<>();
        db.sql("select * from lock_stock(?, ?)")
                .param(skus.toArray(String[]::new))
                .param(patience.toMillis())
                .query(Stock::level)
                .list()
                .forEach(level -> levels.put(level.sku(), level));
        return levels;
    }

    private int open(Collection<String> skus, Duration patience) {
        db.sql("set local lock_timeout = " + patience.toMillis()).update();
        int added = db.sql("""
                insert into stock (sku)
                select distinct sku collate "C" from unnest(?::text[]) as sku order by 1
                on conflict (sku) do update set sku = excluded.sku where false
                """).param(skus.toArray(String[]::new)).update();
        db.sql("set local lock_timeout to default").update();
        return added;
    }

    private static StockLevel level(ResultSet row, int number) throws SQLException {
        return new StockLevel(
                row.getString("sku"),
                row.getString("name"),
                row.getInt("weight_grams"),
                row.getObject("on_hand", Long.class),
                row.getLong("reserved"),
                row.getLong("backordered"),
                row.getLong("printed"),
                row.getLong("packed"),
                new ProductCodes(row.getString("hs_code"), row.getString("origin_country"), row.getString("barcode")));
    }
}
