package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Turns shipments into the columns of their table, and back. */
final class ShipmentRows {

    /** Leaves out the timeline, which no rule reads. */
    static final String SELECT =
            "select id, version, status, attention_cause, attention, consignment, handling, booking, journey from shipments\n";

    /**
     * The rows that {@link #columnsOf} gives. Their timeline holds only the new entries, and their consignment is
     * null unless it has changed, since a large one is slow to store.
     */
    static final String GIVEN = """
            unnest(?::uuid[], ?::uuid[], ?::integer[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[],
                   ?::json[], ?::json[], ?::json[], ?::json[], ?::jsonb[])
                as given (id, order_id, sequence, version, status, tracking_code, attention_cause, attention,
                          booking, journey, handling, consignment, timeline)
            """;

    private ShipmentRows() {}

    /** Selects the first shipments of the condition that fit the {@link ByteBudget}. Only items and scans can be large. */
    static String select(String condition) {
        return ByteBudget.limit("octet_length(concat(consignment, handling, journey))", SELECT + condition);
    }

    static List<Object> columnsOf(List<ShipmentChange> changes) {
        List<Object> columns = Columns.<Shipment>of(
                        changes.stream().map(ShipmentChange::after).toList())
                .and(Shipment::id)
                .and(Shipment::orderId)
                .and(shipment -> shipment.consignment().sequence())
                .and(Shipment::version)
                .and(shipment -> shipment.status().wireName())
                .and(Shipment::trackingCode)
                .and(shipment -> shipment.attention() == null
                        ? null
                        : shipment.attention().cause().wireName())
                .and(Shipment::reason)
                .and(shipment -> shipment.booking() == null ? null : StoredJson.write(shipment.booking()))
                .and(shipment ->
                        shipment.journey().equals(Journey.NOT_BEGUN) ? null : StoredJson.write(shipment.journey()))
                .and(shipment ->
                        shipment.handling().equals(Handling.NONE) ? null : StoredJson.write(shipment.handling()))
                .arrays();
        List<Object> news = Columns.<ShipmentChange>of(changes)
                .and(change -> change.changed(Shipment::consignment)
                        ? StoredJson.write(change.after().consignment())
                        : null)
                .and(change -> StoredJson.write(TimelineEntry.of(change)))
                .arrays();
        return Stream.concat(columns.stream(), news.stream()).toList();
    }

    static Shipment read(ResultSet row, int number) throws SQLException {
        String cause = row.getString("attention_cause");
        String handling = row.getString("handling");
        String booking = row.getString("booking");
        String journey = row.getString("journey");
        return new Shipment(
                row.getObject("id", UUID.class),
                row.getLong("version"),
                StoredJson.read(row.getString("consignment"), Consignment.class),
                handling == null ? Handling.NONE : StoredJson.read(handling, Handling.class),
                WireName.parse(ShipmentStatus.class, row.getString("status")),
                cause == null ? null : new Attention(WireName.parse(Cause.class, cause), row.getString("attention")),
                booking == null ? null : StoredJson.read(booking, Booking.class),
                journey == null ? Journey.NOT_BEGUN : StoredJson.read(journey, Journey.class));
    }
}
