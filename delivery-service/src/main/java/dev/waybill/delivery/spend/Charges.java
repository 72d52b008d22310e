package dev.waybill.delivery.spend;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.contracts.shipping.Spend;
import dev.waybill.servicekit.commit.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores every label that was sold, with what became of its refund. */
@Repository
public class Charges {

    /** With its place in the list. */
    record Refund(RefundView view, String reference) {}

    private final JdbcClient db;

    Charges(JdbcClient db) {
        this.db = db;
    }

    /** One that is known stays as it is. */
    public void add(Charge charge) {
        db.sql("""
                        insert into charges (reference, order_id, sequence, carrier, tracking_code, amount, currency, pickup, test, method, bought_at)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, least(?::timestamptz, now()))
                        on conflict do nothing
                        """)
                .params(
                        charge.reference(),
                        charge.orderId(),
                        charge.sequence(),
                        charge.label().carrier(),
                        charge.label().trackingCode(),
                        charge.cost().decimal(),
                        charge.cost().currency(),
                        charge.pickup(),
                        charge.test())
                .param(charge.method())
                .param(charge.boughtAt() == null ? null : charge.boughtAt().toString())
                .update();
    }

    /** Returns whether that is news. Money that has come back stays back, whatever a late answer says. */
    public boolean noteRefund(String reference, RefundView.Status refund) {
        return db.sql("""
                        update charges set refund = :refund, refund_asked_at = coalesce(refund_asked_at, now())
                        where reference = :reference and coalesce(refund, '') not in (:refund, 'refunded')
                        """)
                        .param("refund", refund.wireName())
                        .param("reference", reference)
                        .update()
                > 0;
    }

    /** Days begin and end by the shop's clock, which the database need not know. */
    Spend spend(LocalDate from, LocalDate to, ZoneId zone) {
        List<LocalDate> days = from.datesUntil(to.plusDays(1)).toList();
        List<Spend.Day> spent = db.sql("""
                        select day, method, currency, count(*), sum(amount) as amount
                        from unnest(?::date[], ?::timestamptz[], ?::timestamptz[]) as days (day, begins, ends)
                        join counted_charges on bought_at >= begins and bought_at < ends
                        where refund is distinct from 'refunded'
                        group by day, method, currency
                        order by day, method, currency
                        """)
                .params(Columns.of(days)
                        .and(LocalDate::toString)
                        .and(day -> day.atStartOfDay(zone).toInstant().toString())
                        .and(day ->
                                day.plusDays(1).atStartOfDay(zone).toInstant().toString())
                        .arrays())
                .query((row, number) -> new Spend.Day(
                        row.getObject("day", LocalDate.class),
                        row.getString("method"),
                        row.getLong("count"),
                        costIn(row)))
                .list();
        return new Spend(
                from,
                to,
                spent,
                totals(RefundView.Status.OPEN, Instant.EPOCH),
                totals(RefundView.Status.REJECTED, from.atStartOfDay(zone).toInstant()));
    }

    /** @param before the reference of the last that the caller has seen */
    List<Refund> refunds(List<RefundView.Status> statuses, @Nullable String before, int limit) {
        return db.sql("""
                        select charges.*, shipments.id as shipment_id, consignment ->> 'reference' as shop_reference
                        from counted_charges charges join shipments using (order_id, sequence)
                        where refund = any (:statuses::text[])
                          and (:before::text is null or (refund_asked_at, reference) <
                               (select refund_asked_at, reference from charges where reference = :before))
                        order by refund_asked_at desc, reference desc
                        limit :limit
                        """)
                .param(
                        "statuses",
                        statuses.stream().map(RefundView.Status::wireName).toArray(String[]::new))
                .param("before", before)
                .param("limit", limit)
                .query((row, number) -> new Refund(
                        new RefundView(
                                row.getObject("shipment_id", UUID.class),
                                row.getObject("order_id", UUID.class),
                                row.getString("shop_reference"),
                                row.getString("carrier"),
                                row.getString("tracking_code"),
                                costIn(row),
                                WireName.parse(RefundView.Status.class, row.getString("refund")),
                                row.getTimestamp("refund_asked_at").toInstant()),
                        row.getString("reference")))
                .list();
    }

    private List<Spend.Total> totals(RefundView.Status refund, Instant boughtFrom) {
        return db.sql("""
                        select currency, count(*), sum(amount) as amount from counted_charges
                        where refund = ? and bought_at >= ?
                        group by currency
                        order by currency
                        """)
                .params(refund.wireName(), boughtFrom.atOffset(ZoneOffset.UTC))
                .query((row, number) -> new Spend.Total(row.getLong("count"), costIn(row)))
                .list();
    }

    private static Money costIn(ResultSet row) throws SQLException {
        return new Money(row.getBigDecimal("amount").toPlainString(), row.getString("currency"));
    }
}
