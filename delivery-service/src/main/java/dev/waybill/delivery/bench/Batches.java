package dev.waybill.delivery.bench;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.BatchSummary;
import dev.waybill.contracts.bench.WaitingParcels;
import dev.waybill.delivery.printing.Packers;
import dev.waybill.delivery.staff.Person;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.commit.Times;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/**
 * Stores batches, and the place of each parcel in one.
 *
 * <p>Locks are taken in one order: the packer's turn, the turn to take, the shipment, and then these rows. A parcel
 * changes hands only while its shipment is locked.
 */
@Repository
class Batches implements Packers {

    private static final String BATCH = """
            number, packer, packer_account, taken_at,
            case when open then worked_at + :kept * interval '1 second' end as kept_until,
            not (open and worked_at > now() - :kept * interval '1 second') as lapsed
            """;

    /** The parcels whose {@link Steps step} is up to a packer, and that no packer has. */
    private static final String WAITING = """
            from shipments
            where status in ('packing', 'booking', 'labelled')
              and (status <> 'booking' or attention_cause = 'no_weight')
              and (attention_cause is null or attention_cause in ('no_weight', 'never_scanned', 'repack'))
              and booking ->> 'printedAt' is null
              and (sequence = 1 or consignment ->> 'kind' is distinct from 'return')
              and id not in (select shipment_id from open_call_backs)
              and id not in (select shipment_id from batches join batch_parcels on batch = number
                             where open and worked_at > now() - :kept * interval '1 second')
            """;

    private final JdbcClient db;
    private final long keptSeconds;

    Batches(JdbcClient db, BenchSettings settings) {
        this.db = db;
        this.keptSeconds = settings.keptFor().toSeconds();
    }

    @Override
    public Map<UUID, String> of(Collection<UUID> shipmentIds) {
        return placesOf(shipmentIds).stream()
                .filter(place -> !place.batch().lapsed())
                .collect(
                        toMap(Place::shipmentId, place -> place.batch().packer().name()));
    }

    /** One packer's requests, as from two tabs, run one after the other. */
    void awaitTurnOf(String packer) {
        await("packer " + packer);
    }

    WaitingParcels countWaiting() {
        return query("select count(*), count(*) filter (where consignment ->> 'express' = 'true')\n" + WAITING)
                .query((row, number) -> new WaitingParcels(row.getLong(1), row.getLong(2)))
                .single();
    }

    /** Express first, and then the oldest. Takers take turns, so that each sees what the last one took. */
    List<UUID> lockNext(int most) {
        await("taking");
        return query("select id\n" + WAITING
                        + "order by consignment ->> 'express' = 'true' desc, id limit :most for update skip locked")
                .param("most", most)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Closes the last one under that name. */
    Batch begin(Person packer) {
        db.sql("update batches set open = false where packer = ? and open")
                .param(packer.name())
                .update();
        return query("insert into batches (packer, packer_account) values (:packer, :account) returning " + BATCH)
                .param("packer", packer.name())
                .param("account", packer.account())
                .query(Batches::readBatch)
                .single();
    }

    /** At its end. A parcel leaves any other batch, and nothing in it counts as checked. */
    void add(Batch batch, List<UUID> shipmentIds) {
        db.sql("""
                insert into batch_parcels (shipment_id, batch, position)
                select id, :batch, n + (select coalesce(max(position), 0) from batch_parcels where batch = :batch)
                from unnest(:ids::uuid[]) with ordinality as taken (id, n)
                on conflict (shipment_id) do update
                set batch = excluded.batch, position = excluded.position, checks = null, steps = batch_parcels.steps + 1
                """)
                .param("batch", batch.number())
                .param("ids", shipmentIds.toArray(UUID[]::new))
                .update();
    }

    /** Work on it goes on, so it stays its packer's. */
    void keep(Batch batch) {
        db.sql("update batches set worked_at = now() where number = ? and open")
                .param(batch.number())
                .update();
    }

    void close(Batch batch) {
        db.sql("update batches set open = false where number = ?")
                .param(batch.number())
                .update();
    }

    void save(UUID shipmentId, Checks checks) {
        db.sql("update batch_parcels set checks = ?::json, steps = steps + 1 where shipment_id = ?")
                .params(StoredJson.write(checks), shipmentId)
                .update();
    }

    Optional<Batch> find(long number) {
        return query("select " + BATCH + "from batches where number = :number")
                .param("number", number)
                .query(Batches::readBatch)
                .optional();
    }

    Optional<Batch> openBatchOf(Person packer) {
        return query("select " + BATCH + "from batches where packer = :packer and packer_account = :account and open")
                .param("packer", packer.name())
                .param("account", packer.account())
                .query(Batches::readBatch)
                .optional();
    }

    /** @param packer null for everybody's */
    Page<BatchSummary> newestFirst(@Nullable Person packer, PageRequest page) {
        List<BatchSummary> found = db.sql("""
                        select number, packer, taken_at, open, (select count(*) from batch_parcels where batch = number) as parcels
                        from batches
                        where number < :before
                          and (:packer::text is null or packer = :packer and packer_account = :account)
                        order by number desc
                        limit :limit
                        """)
                .param("before", page.after(Long::valueOf).orElse(Long.MAX_VALUE))
                .param("packer", packer == null ? null : packer.name())
                .param("account", packer == null ? 0 : packer.account())
                .param("limit", page.fetchSize())
                .query((row, number) -> new BatchSummary(
                        row.getLong("number"),
                        row.getString("packer"),
                        row.getObject("taken_at", OffsetDateTime.class).toInstant(),
                        row.getBoolean("open"),
                        row.getInt("parcels")))
                .list();
        return page.page(found, BatchSummary::number);
    }

    Optional<Place> placeOf(UUID shipmentId) {
        return placesOf(List.of(shipmentId)).stream().findFirst();
    }

    List<Place> placesOf(Collection<UUID> shipmentIds) {
        return places("shipment_id = any(:wanted::uuid[])", shipmentIds.toArray(UUID[]::new));
    }

    List<Place> placesIn(Batch batch) {
        return places("batch = :wanted order by position", batch.number());
    }

    @Scheduled(initialDelayString = "5m", fixedDelayString = "1h")
    void forgetOldBatches() {
        query("delete from batches where worked_at < now() - interval '30 days' - :kept * interval '1 second'")
                .update();
    }

    private List<Place> places(String condition, Object wanted) {
        return query("select shipment_id, position, checks, steps, " + BATCH
                        + "from batch_parcels join batches on batch = number where " + condition)
                .param("wanted", wanted)
                .query(Batches::readPlace)
                .list();
    }

    private void await(String turn) {
        db.sql("select pg_advisory_xact_lock(hashtextextended('waybill.bench.' || ?, 0))")
                .param(turn)
                .query()
                .singleRow();
    }

    private JdbcClient.StatementSpec query(String sql) {
        return db.sql(sql).param("kept", keptSeconds);
    }

    private static Place readPlace(ResultSet row, int number) throws SQLException {
        String checks = row.getString("checks");
        return new Place(
                row.getObject("shipment_id", UUID.class),
                readBatch(row, number),
                row.getInt("position"),
                checks == null ? null : StoredJson.read(checks, Checks.class),
                row.getLong("steps"));
    }

    private static Batch readBatch(ResultSet row, int number) throws SQLException {
        return new Batch(
                row.getLong("number"),
                new Person(row.getString("packer"), row.getLong("packer_account")),
                row.getObject("taken_at", OffsetDateTime.class).toInstant(),
                Times.orNull(row, "kept_until"),
                row.getBoolean("lapsed"));
    }
}
