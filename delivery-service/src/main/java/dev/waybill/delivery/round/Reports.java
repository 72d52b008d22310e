package dev.waybill.delivery.round;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.round.ReportRequest;
import dev.waybill.contracts.round.ReportView;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores what drivers report, with its pictures. */
@Repository
class Reports {
    private static final String SELECT = """
            select *, array(select kind from stop_pictures where report_id = id order by kind desc) as pictures
            from stop_reports
            """;

    private final JdbcClient db;

    Reports(JdbcClient db) {
        this.db = db;
    }

    Optional<ReportView> find(UUID id) {
        return db.sql(SELECT + "where id = ?").param(id).query(Reports::read).optional();
    }

    /** Those from a door, in the order in which they were made. */
    List<ReportView> of(@Nullable UUID round, @Nullable UUID order, @Nullable UUID after, int limit) {
        return db.sql(SELECT + """
                where status <> 'out_for_delivery' and (:round::uuid is null or round_id = :round)
                  and (:order::uuid is null or shipment_id in (select id from shipments where order_id = :order))
                  and (:after::uuid is null or (at, id) > (select at, id from stop_reports where id = :after))
                order by at, id limit :limit
                """)
                .param("round", round)
                .param("order", order)
                .param("after", after)
                .param("limit", limit)
                .query(Reports::read)
                .list();
    }

    int countAt(UUID round, UUID shipment) {
        return db.sql("select count(*) from stop_reports where round_id = ? and shipment_id = ?")
                .params(round, shipment)
                .query(Integer.class)
                .single();
    }

    /** The money is in the van, whether or not its report was applied. Of each stop, the last report counts. */
    List<Money> collectedOn(UUID round) {
        return db.sql("""
                select sum(collected)::text as amount, currency
                from (select distinct on (shipment_id) collected, currency from stop_reports
                      where round_id = ? and status <> 'out_for_delivery' order by shipment_id, at desc) last
                where collected is not null group by currency order by currency
                """).param(round).query(Money.class).list();
    }

    Optional<Picture> picture(UUID report, String kind) {
        return db.sql("select media_type, content from stop_pictures where report_id = ? and kind = ?")
                .params(report, kind)
                .query((row, number) -> new Picture(kind, row.getString("media_type"), row.getBytes("content")))
                .optional();
    }

    void add(
            UUID id,
            UUID round,
            String driver,
            ReportRequest report,
            List<Picture> pictures,
            @Nullable String refusal) {
        Money collected = report.collected();
        db.sql("""
                insert into stop_reports (id, round_id, shipment_id, driver, status, at, signed_by, note, collected,
                                          currency, refusal)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(id, round, report.shipmentId(), driver, report.status().wireName())
                .param(report.at().atOffset(ZoneOffset.UTC))
                .param(report.signedBy())
                .param(report.note())
                .param(collected == null ? null : collected.decimal())
                .param(collected == null ? null : collected.currency())
                .param(refusal)
                .update();
        for (Picture picture : pictures) {
            db.sql("insert into stop_pictures (report_id, kind, media_type, content) values (?, ?, ?, ?)")
                    .params(id, picture.kind(), picture.mediaType(), picture.content())
                    .update();
        }
    }

    /** Leaves who reported what, and when. */
    void erase(List<UUID> shipments) {
        db.sql("""
                with reports as (
                    update stop_reports set signed_by = null, note = null where shipment_id = any (?::uuid[]) returning id)
                delete from stop_pictures where report_id in (select id from reports)
                """).param(shipments.toArray(UUID[]::new)).update();
    }

    /** Returns how many it removed. */
    int forgetPicturesOlderThan(Duration age, int most) {
        return db.sql("""
                delete from stop_pictures where (report_id, kind) in (
                    select report_id, kind from stop_pictures where stored_at < now() - ? * interval '1 second' limit ?)
                """).params(age.toSeconds(), most).update();
    }

    private static ReportView read(ResultSet row, int number) throws SQLException {
        String collected = row.getString("collected");
        return new ReportView(
                row.getObject("id", UUID.class),
                row.getObject("round_id", UUID.class),
                row.getObject("shipment_id", UUID.class),
                row.getString("driver"),
                WireName.parse(ReportRequest.Status.class, row.getString("status")),
                row.getTimestamp("at").toInstant(),
                row.getTimestamp("received_at").toInstant(),
                row.getString("signed_by"),
                row.getString("note"),
                collected == null ? null : new Money(collected, row.getString("currency")),
                List.of((String[]) row.getArray("pictures").getArray()),
                row.getString("refusal"));
    }
}
