package dev.waybill.benchmarks;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/**
 * A year of delivered orders, written straight to both databases as copies of one that went the whole way. Placing and
 * scanning a million would take many times as long as everything else. Copy {@code n} gets its own ids, time,
 * reference, customer, house number, postcode and tracking code.
 */
public record History(int orders, Instant end) {

    private static final List<String> FIRST_NAMES = List.of(
            "Ada", "Bruno", "Chen", "Dara", "Emeka", "Farah", "Grace", "Hugo", "Ines", "Jonas", "Keiko", "Luis", "Mara",
            "Nils", "Olga", "Priya", "Quinn", "Rosa", "Sami", "Tomas", "Uma", "Vera", "Wim");
    private static final List<String> LAST_NAMES = List.of(
            "Abara", "Berg", "Costa", "Dubois", "Eze", "Fischer", "Garcia", "Haddad", "Ivanov", "Jensen", "Kim",
            "Lopez", "Meyer", "Novak", "Okafor", "Patel", "Rossi", "Silva", "Tanaka", "Ueda", "Varga", "Weber", "Xu",
            "Young", "Zhang", "Moreau", "Nowak", "Olsen", "Park");

    private static final Duration LENGTH = Duration.ofDays(365);
    private static final long FIRST_PHONE = 12_020_000_000L;

    private static final String COPIES = """
            (select n, at, name, ms * 1000 as new_version,
                    (lpad(to_hex(ms), 12, '0') || '70008000' || lpad(to_hex(n), 12, '0'))::uuid as new_order,
                    (lpad(to_hex(ms), 12, '0') || '70009000' || lpad(to_hex(n), 12, '0'))::uuid as new_shipment,
                    'old-' || n as new_reference, 'OLD' || lpad(n::text, 10, '0') as code,
                    lower(replace(name, ' ', '.')) || n || '@example.com' as email, (%d + n)::text as phone,
                    (1 + n %% 999)::text as house, (30000 + n %% 69991)::text as postcode
             from generate_series(0, %d - 1) as n,
                  lateral (select %d + n * %d::bigint as ms) as clock,
                  lateral (select to_timestamp(ms / 1000.0) as at,
                                  (array['%s'])[1 + n %% %d] || ' ' || (array['%s'])[1 + n %% %d] as name) as person) as copy
            """;

    public UUID orderId(int n) {
        return new UUID(((firstMillis() + n * stepMillis()) << 16) | 0x7000, (0x8000L << 48) | n);
    }

    public String reference(int n) {
        return "old-" + n;
    }

    public String name(int n) {
        return FIRST_NAMES.get(n % FIRST_NAMES.size()) + " " + LAST_NAMES.get(n % LAST_NAMES.size());
    }

    public String email(int n) {
        return name(n).replace(' ', '.').toLowerCase(Locale.ROOT) + n + "@example.com";
    }

    public String phone(int n) {
        return "+" + (FIRST_PHONE + n);
    }

    public String street(int n) {
        return (1 + n % 999) + " Main St";
    }

    /** None begins with zeros, which would make it a part of hundreds of these phone numbers. */
    public String postcode(int n) {
        return String.valueOf(30_000 + n % 69_991);
    }

    /** One order in ten had another label first. This is that of the nearest such order. */
    public String replacedCode(int n) {
        return String.format(Locale.ROOT, "WAS%010d", n - n % 10);
    }

    public String trackingCode(int n) {
        return String.format(Locale.ROOT, "OLD%010d", n);
    }

    /** Also in release 1's table, where an order has its shipment. */
    public void writeOrders(Connection database, UUID model) throws SQLException {
        copy(
                database,
                "orders",
                "id = '" + model + "'",
                Map.of(
                        "id",
                        "new_order",
                        "reference",
                        "new_reference",
                        "created_at",
                        "copy.at",
                        "shipment_version",
                        "new_version",
                        "customer",
                        "customer || jsonb_build_object('name', name, 'email', email, 'phone', '+' || phone)",
                        "phone_number",
                        "'+' || phone",
                        "ship_to",
                        "ship_to || jsonb_build_object('name', name, 'street1', house || ' Main St', 'postcode', postcode)",
                        "shipment",
                        "shipment || jsonb_build_object('id', new_shipment, 'trackingCode', code)"));
    }

    public void writeParcels(Connection database, UUID model) throws SQLException {
        String modelRows = "order_id = '" + model + "'";
        copy(database, "order_states", modelRows, Map.of("order_id", "new_order"));
        copy(
                database,
                "parcels",
                modelRows,
                Map.of(
                        "order_id",
                        "new_order",
                        "shipment_id",
                        "new_shipment",
                        "shipment_version",
                        "new_version",
                        "tracking_code",
                        "code"));
        run(database, """
                insert into other_tracking_codes
                select replace(tracking_code, 'OLD', 'WAS'), order_id from parcels where tracking_code like 'OLD%0'
                """);
        // The services would have compared these long ago.
        run(database, "update delivery_link set agreed_until = " + end.toEpochMilli() * 1000);
    }

    public void writeSearchWords(Connection database, UUID model) throws SQLException {
        // Building this index anew is much quicker than adding a million rows to it.
        String index;
        try (Statement query = database.createStatement();
                ResultSet row = query.executeQuery("select pg_get_indexdef('order_search_by_trigram'::regclass)")) {
            row.next();
            index = row.getString(1);
        }
        run(database, "drop index order_search_by_trigram");
        String words = "translate(concat_ws(E'\\n', new_reference, email, phone), '-.@', '')";
        String terms = "terms || array_to_tsvector(array[right(new_order::text, 8), house, postcode])";
        copy(
                database,
                "order_search",
                "order_id = '" + model + "'",
                Map.of("order_id", "new_order", "words", words, "terms", terms));
        run(database, index);
    }

    public void writeTimelines(Connection database, UUID model) throws SQLException {
        copy(database, "timeline", "order_id = '" + model + "'", Map.of("order_id", "new_order", "at", "copy.at"));
        run(database, """
                insert into service_kit.minute_counts
                select minute - back * interval '1 minute', name, 2, total_ms / count * 2, max_ms
                from (select distinct on (name) * from service_kit.minute_counts order by name, minute) as first,
                     generate_series(1, 7 * 24 * 60) as back
                """);
    }

    public void writeShipments(Connection database, UUID model) throws SQLException {
        copy(
                database,
                "shipments",
                "order_id = '" + model + "'",
                Map.of(
                        "id",
                        "new_shipment",
                        "order_id",
                        "new_order",
                        "version",
                        "new_version",
                        "waiting_since",
                        "copy.at",
                        "tracking_code",
                        "code",
                        "consignment",
                        "replace(consignment::text, order_id::text, new_order::text)::json",
                        "booking",
                        "replace(booking::text, tracking_code, code)::json"));
    }

    /** Columns that are not named keep the model's value, so this outlives most changes to the tables. */
    private void copy(Connection database, String table, String modelRows, Map<String, String> changed)
            throws SQLException {
        List<String> columns = new ArrayList<>();
        try (var query = database.prepareStatement("""
                select attname from pg_attribute
                where attrelid = ?::regclass and attnum > 0 and not attisdropped and attgenerated = '' and attidentity = ''
                """)) {
            query.setString(1, table);
            for (ResultSet rows = query.executeQuery(); rows.next(); ) {
                columns.add(rows.getString(1));
            }
        }
        String values = columns.stream()
                .map(column -> changed.getOrDefault(column, "model." + column))
                .collect(joining(", "));
        String copies = COPIES.formatted(
                FIRST_PHONE,
                orders,
                firstMillis(),
                stepMillis(),
                String.join("','", FIRST_NAMES),
                FIRST_NAMES.size(),
                String.join("','", LAST_NAMES),
                LAST_NAMES.size());
        run(database, "set maintenance_work_mem = '512MB'; set work_mem = '512MB'");
        run(
                database,
                "with model as materialized (select * from %s where %s) insert into %s (%s) select %s from model, %s"
                        .formatted(table, modelRows, table, String.join(", ", columns), values, copies));
        run(database, "vacuum analyze " + table);
    }

    private long firstMillis() {
        return end.minus(LENGTH).toEpochMilli();
    }

    private long stepMillis() {
        return LENGTH.toMillis() / orders;
    }

    private static void run(Connection database, String sql) throws SQLException {
        try (Statement statement = database.createStatement()) {
            statement.execute(sql);
        }
    }
}
