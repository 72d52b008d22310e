package dev.waybill.orders.backorder;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.stock.Backorder;
import dev.waybill.orders.product.Reservations;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.paging.PageRequest;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads who waits for what. An order's place in line is written with the order. */
@Repository
class Backorders implements Reservations {
    private final JdbcClient db;

    Backorders(JdbcClient db) {
        this.db = db;
    }

    /** The products that are waited for, and have units that nobody has reserved. */
    List<String> thatCanBeFilled() {
        return db.sql("select sku from stock where backordered > 0 and (on_hand is null or on_hand > reserved)")
                .query((row, number) -> row.getString("sku"))
                .list();
    }

    /** The oldest orders that wait for a product, as many as its free units reach. */
    List<UUID> firstInLine(String sku, int limit) {
        return db.sql("""
                        select order_id from (
                            select order_id, sum(units) over (order by order_id) - units as ahead
                            from (select * from backorders where sku = :sku order by order_id limit :limit) as first) as line
                        where (select on_hand is null or ahead < on_hand - reserved from stock where sku = :sku)
                        order by order_id
                        """)
                .param("sku", sku)
                .param("limit", limit)
                .query((row, number) -> row.getObject("order_id", UUID.class))
                .list();
    }

    Page<Backorder> byProduct(PageRequest page) {
        List<Backorder> found = db.sql("""
                        select sku, name, backordered,
                               (select count(*) from backorders where sku = stock.sku) as orders,
                               (select order_id from backorders where sku = stock.sku order by order_id limit 1) as oldest
                        from stock join products using (sku)
                        where backordered > 0 and sku > ?
                        order by sku
                        limit ?
                        """)
                .params(page.after(sku -> sku).orElse(""), page.fetchSize())
                .query((row, number) -> new Backorder(
                        row.getString("sku"),
                        row.getString("name"),
                        row.getLong("backordered"),
                        row.getLong("orders"),
                        Ids.timeOf(row.getObject("oldest", UUID.class))))
                .list();
        return page.page(found, Backorder::sku);
    }

    @Override
    public List<String> ordersHolding(String sku, int limit) {
        return db.sql("""
                        select coalesce(reference, id::text) from order_states join orders on id = order_id
                        where status in ('on_hold', 'backordered', 'accepted', 'partly_shipped', 'cancel_pending')
                          and lines @> jsonb_build_array(jsonb_build_object('sku', ?::text))
                        order by id desc
                        limit ?
                        """)
                .params(sku, limit)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
