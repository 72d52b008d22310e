package dev.waybill.orders.order;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderSource;
import dev.waybill.contracts.WireName;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.orders.plan.Change;
import dev.waybill.orders.plan.Hold;
import dev.waybill.orders.plan.News;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.Planning;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Units;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.commit.Times;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Reads an order from its rows. */
public final class OrderRows {
    /** To be followed by conditions on {@code orders} and {@code order_states}. */
    public static final String SELECT = """
            select orders.*, order_states.*,
                   (select json_agg(parcels order by sequence)::text from parcels where order_id = id) as parcels
            from orders join order_states on order_id = id
            """;

    private OrderRows() {}

    /**
     * Selects the first orders of the condition that fit the {@link ByteBudget}. Adding nothing to the lines gives their
     * size before compression, far more cheaply than their text would.
     */
    public static String withinBudget(String condition) {
        return ByteBudget.limit(
                "pg_column_size(lines || '[]') + octet_length(concat(parcels, unsettled, short, particulars))",
                SELECT + condition);
    }

    public static Order read(ResultSet row, int number) throws SQLException {
        OrderTerms terms = terms(row);
        String unsettled = row.getString("unsettled");
        String missing = row.getString("short");
        var planning = new Planning(
                plan(row, terms),
                unsettled == null ? List.of() : List.of(StoredJson.read(unsettled, Change[].class)),
                StoredJson.read(row.getString("ship_to"), Address.class),
                WireName.parse(Hold.class, row.getString("hold")),
                missing == null ? Units.NONE : StoredJson.read(missing, Units.class));
        var told = new News.Told(row.getBoolean("told_shipped"), row.getBoolean("told_delivered"));
        // Release 1 stored a phone only as it was typed.
        return new Order(
                terms.readIn(planning.shipTo().country()),
                new OrderState(
                        row.getLong("version"), planning, told, row.getLong("sent_version"), row.getInt("questions")));
    }

    /** All of the lines in parcel 1, as the order was placed. */
    static Parcel whole(List<ReservedLine> lines, OrderTerms terms) {
        return Plan.inOneParcel(lines, terms.shipAfter()).parcels().get(0);
    }

    private static Plan plan(ResultSet row, OrderTerms terms) throws SQLException {
        List<ReservedLine> lines = List.of(StoredJson.read(row.getString("lines"), ReservedLine[].class));
        Parcel whole = whole(lines, terms);
        String parcels = row.getString("parcels");
        if (parcels == null) {
            long sent = row.getLong("sent_version");
            return new Plan(lines, List.of(sent == 0 ? whole : whole.told(Instruction.SHIP, sent)));
        }
        return new Plan(
                lines,
                Stream.of(StoredJson.read(parcels, ParcelRow[].class))
                        .map(parcel -> parcel.toParcel(whole))
                        .toList());
    }

    private static OrderTerms terms(ResultSet row) throws SQLException {
        String particulars = row.getString("particulars");
        String source = row.getString("source");
        return new OrderTerms(
                row.getObject("id", UUID.class),
                row.getString("reference"),
                row.getString("fingerprint"),
                StoredJson.read(row.getString("customer"), Customer.class),
                row.getString("currency"),
                row.getBoolean("express"),
                row.getBoolean("wait_for_stock"),
                Times.orNull(row, "ship_after"),
                Times.orNull(row, "hold_until"),
                row.getObject("sale_id", UUID.class),
                row.getString("placed_by"),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                row.getString("traceparent"),
                Times.orNull(row, "erased_at"),
                particulars == null ? Particulars.NONE : StoredJson.read(particulars, Particulars.class),
                source == null ? null : StoredJson.read(source, OrderSource.class),
                row.getString("phone_number"));
    }
}
