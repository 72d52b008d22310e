package dev.waybill.orders.sale;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.Page;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.ConcurrentLruCache;

@Repository
public class Sales {

    private static final int TERMS_KEPT = 1024;

    private final JdbcClient db;
    private final ConcurrentLruCache<UUID, SaleTerms> terms =
            new ConcurrentLruCache<>(TERMS_KEPT, id -> get(id).terms());

    Sales(JdbcClient db) {
        this.db = db;
    }

    /** From memory after the first time, so a crowd does not bring the database a query each. */
    public SaleTerms termsOf(UUID id) {
        return terms.get(id);
    }

    public Sale get(UUID id) {
        return db.sql("select * from sales where id = ?")
                .param(id)
                .query(Sales::read)
                .optional()
                .orElseThrow(() -> unknown(id));
    }

    List<Sale> notClosed() {
        return db.sql("select * from sales where closed_at is null")
                .query(Sales::read)
                .list();
    }

    Page<Sale> newestFirst(@Nullable String sku, PageRequest page) {
        List<Sale> sales = db.sql("""
                        select * from sales
                        where (:before::uuid is null or id < :before) and (:sku::text is null or sku = :sku)
                        order by id desc
                        limit :limit
                        """)
                .param("before", page.after(UUID::fromString).orElse(null))
                .param("sku", sku)
                .param("limit", page.fetchSize())
                .query(Sales::read)
                .list();
        return page.page(sales, Sale::id);
    }

    /** Holds the sales until the transaction ends. */
    public Locked lock(Collection<UUID> ids) {
        return new Locked(db.sql("select * from sales where id = any (?) order by id for no key update")
                .param(ids.stream().distinct().toArray(UUID[]::new))
                .query(Sales::read)
                .list());
    }

    void insert(Sale sale) {
        SaleTerms offer = sale.terms();
        db.sql("""
                        insert into sales (id, sku, quantity, unit_price, currency, per_buyer_limit, hold_seconds,
                                           starts_at, created_at, ends_at)
                        values (?, ?, ?, ?::numeric, ?, ?, ?, ?::timestamptz, ?::timestamptz, ?::timestamptz)
                        """)
                .params(
                        offer.id(),
                        offer.sku(),
                        offer.quantity(),
                        offer.unitPrice(),
                        offer.currency(),
                        offer.perBuyerLimit())
                .param(offer.holdSeconds())
                .params(
                        offer.startsAt().toString(),
                        offer.createdAt().toString(),
                        sale.endsAt().toString())
                .update();
    }

    private static Refusal unknown(UUID id) {
        return Refusal.notFound("sale " + id);
    }

    private static Sale read(ResultSet row, int number) throws SQLException {
        var terms = new SaleTerms(
                row.getObject("id", UUID.class),
                row.getString("sku"),
                row.getInt("quantity"),
                row.getBigDecimal("unit_price").toPlainString(),
                row.getString("currency"),
                row.getInt("per_buyer_limit"),
                row.getObject("hold_seconds", Integer.class),
                row.getObject("starts_at", OffsetDateTime.class).toInstant(),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
        var tally = new Tally(
                row.getInt("sold"),
                row.getLong("cancelled"),
                row.getLong("ordered"),
                row.getLong("cancelled_orders"),
                row.getLong("rejected"),
                row.getLong("last_position"));
        OffsetDateTime closedAt = row.getObject("closed_at", OffsetDateTime.class);
        return new Sale(
                terms,
                row.getObject("ends_at", OffsetDateTime.class).toInstant(),
                closedAt == null ? null : closedAt.toInstant(),
                tally,
                row.getLong("epoch"));
    }

    /** The sales that a transaction holds, and may change. */
    public final class Locked {

        private final Map<UUID, Sale> byId;

        private Locked(List<Sale> sales) {
            this.byId = sales.stream().collect(toMap(Sale::id, sale -> sale));
        }

        public Sale get(UUID id) {
            Sale sale = byId.get(id);
            if (sale == null) {
                throw unknown(id);
            }
            return sale;
        }

        public void save() {
            db.sql("""
                            update sales
                            set ends_at = new.ends_at, closed_at = new.closed_at, sold = new.sold, cancelled = new.cancelled,
                                ordered = new.ordered, rejected = new.rejected, last_position = new.last_position,
                                epoch = new.epoch, cancelled_orders = new.cancelled_orders
                            from unnest(?::uuid[], ?::timestamptz[], ?::timestamptz[], ?::integer[], ?::bigint[], ?::bigint[],
                                        ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[])
                                as new (id, ends_at, closed_at, sold, cancelled, ordered, rejected, last_position, epoch,
                                        cancelled_orders)
                            where sales.id = new.id
                            """)
                    .params(Columns.of(byId.values())
                            .and(Sale::id)
                            .and(Sale::endsAt)
                            .and(Sale::closedAt)
                            .and(sale -> sale.tally().sold())
                            .and(sale -> sale.tally().cancelled())
                            .and(sale -> sale.tally().ordered())
                            .and(sale -> sale.tally().rejected())
                            .and(sale -> sale.tally().lastPosition())
                            .and(Sale::epoch)
                            .and(sale -> sale.tally().cancelledOrders())
                            .arrays())
                    .update();
        }
    }
}
