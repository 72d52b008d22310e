package dev.waybill.delivery.round;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.round.RoundSummary;
import dev.waybill.contracts.round.StopState;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.staff.Person;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Stores rounds and their stops. A stop is written only while its shipment is locked. */
@Repository
class Rounds {
    private static final String CURRENT = """
            exists (select from stops where round_id = rounds.id
                    and (state = 'open' or changed_at > now() - interval '12 hours'))
            """;

    private final JdbcClient db;

    Rounds(JdbcClient db) {
        this.db = db;
    }

    Round get(UUID id) {
        return select(id, "");
    }

    /** Leaves the key free, so that a report on one of its stops need not wait. */
    Round lock(UUID id) {
        return select(id, "for no key update");
    }

    /** @param account null for every driver who has had that name */
    List<RoundSummary> newestFirst(
            @Nullable String driver, @Nullable Long account, boolean currentOnly, @Nullable UUID before, int limit) {
        return db.sql("""
                select id, driver, created_at, counts.*,
                       (select count(*) from stop_reports
                        where round_id = page.id and refusal is not null and status <> 'out_for_delivery') as refused
                from (select * from rounds
                      where (:driver::text is null or driver = :driver)
                        and (:account::bigint is null or driver_account = :account)
                        and (:before::uuid is null or id < :before)
                        and (not :currentOnly or %s)
                      order by id desc limit :limit) page,
                     lateral (select count(*) filter (where state = 'open') as open,
                                     count(*) filter (where state = 'delivered') as delivered,
                                     count(*) filter (where state = 'attempted') as attempted
                              from stops where round_id = page.id) counts
                order by id desc
                """.formatted(CURRENT))
                .param("driver", driver)
                .param("account", account)
                .param("currentOnly", currentOnly)
                .param("before", before)
                .param("limit", limit)
                .query(RoundSummary.class)
                .list();
    }

    List<Stop> stopsOf(UUID round) {
        return db.sql("select * from stops where round_id = ? order by position, shipment_id")
                .param(round)
                .query((row, number) -> new Stop(
                        row.getObject("shipment_id", UUID.class),
                        row.getString("tracking_code"),
                        WireName.parse(StopState.class, row.getString("state")),
                        row.getBoolean("latest")))
                .list();
    }

    /** Whether the parcel is on a round that this driver is shown, and has not been called off. */
    boolean isWith(Person driver, UUID shipment) {
        return db.sql("""
                select exists (select from stops mine join rounds on id = mine.round_id
                               where shipment_id = ? and latest and state not in ('removed', 'withdrawn')
                                 and driver = ? and driver_account = ? and %s)
                """.formatted(CURRENT))
                .params(shipment, driver.name(), driver.account())
                .query(Boolean.class)
                .single();
    }

    /** The driver of each of these parcels that is open on another round. */
    Map<UUID, String> driversElsewhere(UUID round, Collection<UUID> shipments) {
        Map<UUID, String> drivers = new HashMap<>();
        db.sql("""
                select shipment_id, driver from stops join rounds on id = round_id
                where shipment_id = any (?::uuid[]) and latest and state = 'open' and id <> ?
                """).params(shipments.toArray(UUID[]::new), round).query(row -> {
            drivers.put(row.getObject("shipment_id", UUID.class), row.getString("driver"));
        });
        return drivers;
    }

    /** Own-fleet parcels that are on no round, oldest first. */
    List<UUID> waiting(@Nullable String words, @Nullable UUID after, int limit) {
        return db.sql("""
                select id from shipments
                where status in ('labelled', 'in_transit', 'out_for_delivery')
                  and booking -> 'label' ->> 'carrier' = :ownFleet
                  and (:after::uuid is null or id > :after)
                  and not exists (select from stops where shipment_id = id and latest and state = 'open')
                  and (:words::text is null or strpos(lower(concat_ws(' ', tracking_code, consignment ->> 'reference',
                        booking -> 'shipTo' ->> 'name', booking -> 'shipTo' ->> 'street1',
                        booking -> 'shipTo' ->> 'city', booking -> 'shipTo' ->> 'postcode')), lower(:words)) > 0)
                order by id limit :limit
                """)
                .param("ownFleet", Label.OWN_FLEET)
                .param("words", words)
                .param("after", after)
                .param("limit", limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    void add(UUID id, Person driver) {
        db.sql("insert into rounds (id, version, driver, driver_account) values (?, 1, ?, ?)")
                .params(id, driver.name(), driver.account())
                .update();
    }

    /** The round must be locked. */
    void revise(Round round, Person driver) {
        List<Person> former = Stream.concat(round.formerDrivers().stream(), Stream.of(round.driver()))
                .filter(person -> !person.equals(driver))
                .toList();
        db.sql("""
                        update rounds
                        set version = version + 1, driver = ?, driver_account = ?,
                            former_drivers = ?::text[], former_accounts = ?::bigint[]
                        where id = ?
                        """)
                .params(driver.name(), driver.account())
                .param(former.stream().map(Person::name).toArray(String[]::new))
                .param(former.stream().map(Person::account).toArray(Long[]::new))
                .param(round.id())
                .update();
    }

    /** Makes these the open stops, in this order, behind those that were made. */
    void arrange(UUID round, List<UUID> shipments) {
        var given = Map.of("round", round, "ids", shipments.toArray(UUID[]::new));
        db.sql("""
                update stops set state = 'removed', changed_at = now()
                where round_id = :round and state = 'open' and shipment_id <> all (:ids::uuid[])
                """).params(given).update();
        db.sql("""
                update stops set latest = false
                where shipment_id = any (:ids::uuid[]) and latest and round_id <> :round
                """).params(given).update();
        db.sql("""
                insert into stops (round_id, shipment_id, position, tracking_code, state, latest)
                select :round, id, place + (select coalesce(max(position), 0) from stops where round_id = :round),
                       tracking_code, 'open', true
                from unnest(:ids::uuid[]) with ordinality as wanted (id, place) join shipments using (id)
                on conflict (round_id, shipment_id) do update
                set position = excluded.position, tracking_code = excluded.tracking_code, state = 'open', latest = true
                """).params(given).update();
    }

    private Round select(UUID id, String lock) {
        return db.sql("select *, %s as current from rounds where id = ? %s".formatted(CURRENT, lock))
                .param(id)
                .query((row, number) -> new Round(
                        id,
                        row.getLong("version"),
                        new Person(row.getString("driver"), row.getLong("driver_account")),
                        formerDriversIn(row),
                        row.getTimestamp("created_at").toInstant(),
                        row.getBoolean("current")))
                .optional()
                .orElseThrow(() -> unknown(id));
    }

    private static List<Person> formerDriversIn(ResultSet row) throws SQLException {
        var names = (String[]) row.getArray("former_drivers").getArray();
        var accounts = (Long[]) row.getArray("former_accounts").getArray();
        return IntStream.range(0, names.length)
                .mapToObj(i -> new Person(names[i], accounts[i]))
                .toList();
    }

    /** Another driver's round gets the same answer, so that an id tells nothing. */
    static Refusal unknown(UUID id) {
        return Refusal.notFound("round " + id);
    }
}
