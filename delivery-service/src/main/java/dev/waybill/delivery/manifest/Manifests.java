package dev.waybill.delivery.manifest;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.shipping.ManifestView;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;

/** Stores manifests. One is changed only while it is being made. */
@Repository
public class Manifests {

    /** Has a job for each manifest that a carrier is to make. */
    public static final String QUEUE = "waybill.manifests";

    static final String TOO_OLD = "Waybill drew this sheet, since a carrier's own takes only the labels of its day.";

    private static final String SELECT = "select id, carrier, status, parcels, created_at, note from manifests ";

    /** The payload of such a job. */
    public record ToMake(UUID manifestId) {}

    private final JdbcClient db;
    private final Jobs jobs;

    Manifests(JdbcClient db, Jobs jobs) {
        this.db = db;
        this.jobs = jobs;
    }

    public ManifestView get(UUID id) {
        return db.sql(SELECT + "where id = ?")
                .param(id)
                .query(Manifests::read)
                .optional()
                .orElseThrow(() -> Refusal.notFound("manifest " + id));
    }

    List<ManifestView> newestFirst(@Nullable UUID before, int limit) {
        return db.sql(SELECT + "where :before::uuid is null or id < :before order by id desc limit :limit")
                .param("before", before)
                .param("limit", limit)
                .query(Manifests::read)
                .list();
    }

    public List<ListedLabel> labelsOf(UUID id) {
        return db.sql("""
                        select listed.shipment_id, listed.tracking_code, listed.reference,
                               coalesce(shipments.tracking_code = listed.tracking_code and status <> 'voiding', false) as live
                        from manifest_labels listed
                        join shipments on shipments.id = listed.shipment_id
                        where manifest_id = ?
                        order by listed.shipment_id
                        """).param(id).query(ListedLabel.class).list();
    }

    /** The carrier's id of its sheet, once it has given one. */
    public Optional<String> referenceOf(UUID id) {
        return db.sql("select reference from manifests where id = ? and reference is not null")
                .param(id)
                .query(String.class)
                .optional();
    }

    /** The carrier's own sheet. */
    Optional<byte[]> fileOf(UUID id) {
        return db.sql("select content from manifests where id = ? and content is not null")
                .param(id)
                .query((row, number) -> row.getBytes(1))
                .optional();
    }

    /** Takes the labels from any manifest that has them. One that is {@code making} gets its job. */
    UUID add(String carrier, ManifestView.Status status, @Nullable String note, List<ListedLabel> labels) {
        UUID id = Ids.next();
        db.sql("insert into manifests (id, carrier, status, parcels, note) values (?, ?, ?, ?, ?)")
                .params(id, carrier, status.wireName(), labels.size())
                .param(note)
                .update();
        db.sql("""
                        insert into manifest_labels (manifest_id, shipment_id, tracking_code, reference)
                        select ?, * from unnest(?::uuid[], ?::text[], ?::text[])
                        on conflict (shipment_id, tracking_code) do update set manifest_id = excluded.manifest_id
                        """)
                .param(id)
                .params(Columns.of(labels)
                        .and(ListedLabel::shipmentId)
                        .and(ListedLabel::trackingCode)
                        .and(ListedLabel::reference)
                        .arrays())
                .update();
        if (status == ManifestView.Status.MAKING) {
            jobs.add(QUEUE, NewJob.of(StoredJson.write(new ToMake(id))).dedupeKey(id.toString()));
        }
        return id;
    }

    public void asked(UUID id, String reference) {
        db.sql("update manifests set reference = ? where id = ? and status = 'making'")
                .params(reference, id)
                .update();
    }

    public void note(UUID id, String trouble) {
        db.sql("update manifests set note = ? where id = ? and status = 'making'")
                .params(trouble, id)
                .update();
    }

    /** Returns whether there were any. */
    @Transactional
    public boolean takeOff(UUID id, List<ListedLabel> labels) {
        if (!labels.isEmpty() && lockIfMaking(id)) {
            db.sql("delete from manifest_labels where manifest_id = ? and shipment_id = any (?::uuid[])")
                    .params(id, labels.stream().map(ListedLabel::shipmentId).toArray(UUID[]::new))
                    .update();
            recount(id);
        }
        return !labels.isEmpty();
    }

    /** Moves labels that the carrier will not list to a sheet of Waybill's. Returns whether there were any. */
    @Transactional
    public boolean drawInstead(UUID id, List<ListedLabel> labels) {
        if (!labels.isEmpty() && lockIfMaking(id)) {
            ManifestView manifest = get(id);
            if (labels.size() == manifest.parcels()) {
                db.sql("update manifests set status = 'ready', note = ? where id = ?")
                        .params(TOO_OLD, id)
                        .update();
            } else {
                add(manifest.carrier(), ManifestView.Status.READY, TOO_OLD, labels);
                recount(id);
            }
        }
        return !labels.isEmpty();
    }

    /** A sheet that was made earlier may lack some of the labels. Those go on to a manifest of their own. */
    @Transactional
    public void ready(UUID id, Set<String> listedCodes, LabelFile sheet) {
        if (lockIfMaking(id)) {
            List<ListedLabel> all = labelsOf(id);
            List<ListedLabel> others = all.stream()
                    .filter(label -> !listedCodes.contains(label.trackingCode()))
                    .toList();
            if (!others.isEmpty() && others.size() < all.size()) {
                add(get(id).carrier(), ManifestView.Status.MAKING, null, others);
                recount(id);
            }
            db.sql("update manifests set status = 'ready', note = null, content = ? where id = ?")
                    .params(sheet.content(), id)
                    .update();
        }
    }

    @Transactional
    public void fail(UUID id, String why) {
        if (lockIfMaking(id)) {
            db.sql("delete from manifest_labels where manifest_id = ?")
                    .param(id)
                    .update();
            db.sql("update manifests set status = 'failed', note = ? where id = ?")
                    .params(why, id)
                    .update();
        }
    }

    private boolean lockIfMaking(UUID id) {
        return db.sql("select status = 'making' from manifests where id = ? for update")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    private void recount(UUID id) {
        db.sql(
                        "update manifests set parcels = (select count(*) from manifest_labels where manifest_id = :id) where id = :id")
                .param("id", id)
                .update();
    }

    private static ManifestView read(ResultSet row, int number) throws SQLException {
        return new ManifestView(
                row.getObject("id", UUID.class),
                row.getString("carrier"),
                WireName.parse(ManifestView.Status.class, row.getString("status")),
                row.getInt("parcels"),
                row.getTimestamp("created_at").toInstant(),
                row.getString("note"));
    }
}
