package dev.waybill.delivery.restore;

import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;

/** Keeps the labels that the carrier has sold and this database does not know, until their parcels adopt them. */
@Repository
public class FoundLabels {

    private static final Logger log = LoggerFactory.getLogger(FoundLabels.class);

    private final JdbcClient db;
    private final References references;
    private final Progress progress;
    private final Continuity continuity;

    FoundLabels(JdbcClient db, References references, Progress progress, Continuity continuity) {
        this.db = db;
        this.references = references;
        this.progress = progress;
        this.continuity = continuity;
    }

    /**
     * Takes one page of the carrier's list. A booking is committed before its purchase, so only a restore can have lost
     * the booking of a label.
     *
     * @param shopReferences by order
     * @param next where the carrier's next page begins, or null after the last
     */
    @Transactional
    public void note(Footing footing, List<FoundLabel> sold, Map<UUID, String> shopReferences, @Nullable String next) {
        progress.lock();
        references.claim(shopReferences, shopReferences.keySet());
        boolean forgotten = db.sql("""
                with added as (
                    insert into found_labels (reference, order_id, sequence, made_for, carrier, tracking_code)
                    select * from unnest(?::text[], ?::uuid[], ?::integer[], ?::text[], ?::text[], ?::text[])
                        as sold (reference, order_id, sequence, made_for, carrier, tracking_code)
                    where not exists (
                        select from shipments known
                        where known.order_id = sold.order_id and known.sequence = sold.sequence
                          and (known.tracking_code is not null and booking ->> 'reference' = sold.reference
                               or exists (select from retired_labels retired
                                          where retired.tracking_code = sold.tracking_code and shipment_id = known.id)))
                    on conflict do nothing
                    returning reference, order_id)
                select exists (
                    select from added
                    where not exists (select from shipments
                                      where order_id = added.order_id and booking ->> 'reference' = added.reference))
                """)
                .params(Columns.of(sold)
                        .and(FoundLabel::reference)
                        .and(FoundLabel::orderId)
                        .and(FoundLabel::sequence)
                        .and(FoundLabel::madeFor)
                        .and(found -> found.label().carrier())
                        .and(found -> found.label().trackingCode())
                        .arrays())
                .query(Boolean.class)
                .single();
        if (forgotten) {
            continuity.confirmRestore("the carrier has sold labels that it does not know");
        }
        progress.carrierListed(footing, next);
    }

    /** Shipments that have a label to adopt. */
    List<UUID> adopters(int limit) {
        return db.sql("select distinct id from found_labels join shipments using (order_id, sequence) limit ?")
                .param(limit)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Removes these parcels' labels, and returns those that were not voided meanwhile, oldest first. */
    List<FoundLabel> take(List<Shipment> parcels) {
        return db.sql("""
                with taken as (
                    delete from found_labels found
                    using unnest(?::uuid[], ?::integer[], ?::uuid[]) as parcel (order_id, sequence, id)
                    where found.order_id = parcel.order_id and found.sequence = parcel.sequence
                    returning found.*, parcel.id)
                select * from taken
                where not exists (select from retired_labels
                                  where tracking_code = taken.tracking_code and shipment_id = taken.id)
                order by position desc
                """)
                .params(Columns.of(parcels)
                        .and(Shipment::orderId)
                        .and(shipment -> shipment.consignment().sequence())
                        .and(Shipment::id)
                        .arrays())
                .query((row, number) -> new FoundLabel(
                        row.getString("reference"),
                        row.getObject("order_id", UUID.class),
                        row.getInt("sequence"),
                        row.getString("made_for"),
                        new Label(row.getString("carrier"), row.getString("tracking_code"))))
                .list();
    }

    /** Sets aside the labels that have no shipment, and returns whether there were any. */
    boolean setAsideOrphans() {
        List<String> orphans =
                db.sql("""
                update found_labels found set left_over = true
                where not left_over
                  and not exists (select from shipments where order_id = found.order_id and sequence = found.sequence)
                returning tracking_code
                """).query((row, number) -> row.getString(1)).list();
        orphans.forEach(code -> log.warn("Label {} was bought for a parcel that neither service remembers", code));
        return !orphans.isEmpty();
    }

    /** After a mere restart, they are purchases that were under way, and their jobs read them back. */
    void forgetNew() {
        db.sql("delete from found_labels where not left_over").update();
    }
}
