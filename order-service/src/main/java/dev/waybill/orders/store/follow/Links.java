package dev.waybill.orders.store.follow;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.WireName;
import dev.waybill.orders.order.PersonalData;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreText;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.commit.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Remembers each order of a store that has been read. Its row is locked after its order's. */
@Repository
public class Links implements PersonalData {

    private final JdbcClient db;

    Links(JdbcClient db) {
        this.db = db;
    }

    public Optional<Link> find(UUID store, String id) {
        return Optional.ofNullable(findAll(store, List.of(id)).get(id));
    }

    /** The name of another connection to the same store, if the order has come through that. */
    Optional<String> takenElsewhere(UUID store, StoreOrder order) {
        return db.sql("""
                select name from store_orders join stores on stores.id = store_id
                where fingerprint = ? and order_id is not null and store_id <> ?
                """)
                .params(order.fingerprint(), store)
                .query((row, number) -> row.getString("name"))
                .optional();
    }

    /** Those that have an order here, by their ids in the store. */
    Map<String, Link> findAll(UUID store, Collection<String> ids) {
        return db
                .sql("select * from store_orders where store_id = ? and id = any (?) and order_id is not null")
                .param(store)
                .param(ids.toArray(String[]::new))
                .query(Links::link)
                .list()
                .stream()
                .collect(toMap(Link::id, link -> link));
    }

    /**
     * The ids of those that may say something new. One that was never read matters only if it may be ready, or if an
     * order that came another way bears its number. One that was left is read again when the cutoff has changed.
     */
    List<String> worthReading(Connection store, List<Sighting> sightings) {
        return db.sql("""
                        select sighted.id
                        from unnest(?::text[], ?::text[], ?::timestamptz[], ?::boolean[]) as sighted (id, number, changed_at, ready)
                        left join store_orders known on known.store_id = ? and known.id = sighted.id
                        where case when known.id is not null
                              then known.changed_at is distinct from sighted.changed_at or not sure
                                   or (ready and order_id is null and read_at < ?)
                              else ready or exists (
                                  select from orders where reference in (? || number, '#' || number, number) and source is null)
                              end
                        """)
                .params(Columns.of(sightings)
                        .and(Sighting::id)
                        .and(sighting -> StoreText.line(sighting.number(), TakeOrders.MAX_NUMBER_LENGTH))
                        .and(Sighting::changedAt)
                        .and(Sighting::mayBeReady)
                        .arrays())
                .params(store.id(), store.cutoff().chosenAt().atOffset(ZoneOffset.UTC), store.referenceOf(""))
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** Those that still have something to ship or to write back, or are listed as unplaced or unreadable, by id. */
    List<String> toSweep(UUID store, String after, int limit) {
        return db.sql("""
                        (select id from store_orders where store_id = :store and open and id > :after order by id limit :limit)
                        union
                        select store_order_id from store_problems
                        where store_id = :store and store_order_id > :after and topic in ('placing', 'reading') and not dismissed
                        order by 1
                        limit :limit
                        """)
                .param("store", store)
                .param("after", after)
                .param("limit", limit)
                .query((row, number) -> row.getString(1))
                .list();
    }

    /**
     * Locks the row, and notes a reading. Returns false if a newer one has been followed meanwhile.
     *
     * @param order null if the store has deleted it
     * @param askedAt when the reading began
     */
    boolean noteRead(UUID store, String id, @Nullable StoreOrder order, Instant askedAt) {
        return db.sql("""
                        insert into store_orders as known (store_id, id, fingerprint, changed_at, noticed_at, read_at)
                        values (:store, :id, :fingerprint, :changed::timestamptz, clock_timestamp(), :asked)
                        on conflict (store_id, id) do update
                        set changed_at = excluded.changed_at, read_at = excluded.read_at,
                    fingerprint = case when known.order_id is null then excluded.fingerprint else known.fingerprint end,
                            noticed_at = case when known.changed_at = excluded.changed_at then known.noticed_at
                                              else excluded.noticed_at end,
                            sure = coalesce(known.changed_at = excluded.changed_at, false)
                                   and known.noticed_at < :asked::timestamptz - interval '1 second'
                        where known.noticed_at < :asked or coalesce(known.changed_at <= excluded.changed_at, true)
                        """)
                        .param("store", store)
                        .param("id", id)
                        .param("fingerprint", order == null ? null : order.fingerprint(), Types.VARCHAR)
                        .param(
                                "changed",
                                order == null ? null : order.changedAt().atOffset(ZoneOffset.UTC))
                        .param("asked", askedAt.atOffset(ZoneOffset.UTC))
                        .update()
                > 0;
    }

    /** One that has left stays as open as it is: writing back closes it. */
    void save(UUID store, String id, OrderSnapshot order, Seen seen) {
        db.sql("""
                        update store_orders
                        set open = :lives and (open or :waits or order_id is distinct from :order), order_id = :order, seen = :seen::jsonb
                        where store_id = :store and id = :id
                        """)
                .param("lives", order.status() != OrderStatus.CANCELLED)
                .param("waits", order.shipments().stream().anyMatch(Links::isAtTheShop))
                .param("order", order.id())
                .param("seen", StoredJson.write(seen))
                .param("store", store)
                .param("id", id)
                .update();
    }

    /** Whether sweeps read one that has no order here. A store need not stamp the end of a hold. */
    void watchUnplaced(UUID store, String id, boolean watched) {
        db.sql("update store_orders set open = ? where store_id = ? and id = ? and order_id is null")
                .params(watched, store, id)
                .update();
    }

    /** Stored before each write, so that whoever takes over after a crash waits for it too. */
    public void beginWrite(Link link, Duration doubt, boolean completing) {
        change(link, "open = true, completion = case when ? then 'begun' else completion end", completing);
        doubtFor(link, doubt);
    }

    public void doubtFor(Link link, Duration time) {
        change(link, "write_after = clock_timestamp() + ? * interval '1 millisecond'", time.toMillis());
    }

    public void noteTold(Link link, String trackingCode) {
        change(link, "told = told || ?::text, write_after = null", trackingCode);
    }

    /** One that is not done is tried again when the store next changes the order. */
    public void noteCompletion(Link link, boolean done) {
        change(
                link,
                "completion = ?, write_after = null",
                (done ? Link.Completion.DONE : Link.Completion.BEGUN).wireName());
    }

    public void setOpen(Link link, boolean open) {
        change(link, "open = ?", open);
    }

    /** A digest of a postcode is soon guessed. The link stays, and keeps the order from being taken again. */
    @Override
    public void erase(List<OrderSnapshot> erased) {
        db.sql("update store_orders set seen = jsonb_set(seen, '{digests}', '{}') where order_id = any (?)")
                .param(erased.stream().map(OrderSnapshot::id).toArray(UUID[]::new))
                .update();
    }

    private static boolean isAtTheShop(OrderShipment parcel) {
        return parcel.kind() != ShipmentKind.RETURN
                && !parcel.status().hasLeft()
                && !parcel.status().isClosed();
    }

    private void change(Link link, String assignments, Object value) {
        db.sql("update store_orders set " + assignments + " where store_id = ? and id = ?")
                .params(value, link.store(), link.id())
                .update();
    }

    private static Link link(ResultSet row, int number) throws SQLException {
        return new Link(
                row.getObject("store_id", UUID.class),
                row.getString("id"),
                row.getObject("order_id", UUID.class),
                StoredJson.read(row.getString("seen"), Seen.class),
                Set.copyOf(Arrays.asList((String[]) row.getArray("told").getArray())),
                WireName.parse(Link.Completion.class, row.getString("completion")),
                Times.orNull(row, "write_after"));
    }
}
