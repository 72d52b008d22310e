package dev.waybill.orders.order;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.contracts.WireName;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.commit.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

/** Reads a row of {@code orders}. */
@Component
class OrderRows implements RowMapper<Order> {

    /**
     * Limits a query for whole rows to the {@link ByteBudget}. Only the lines can be large. Adding nothing to them gives
     * their size before compression, far more cheaply than their text would.
     */
    static String withinBudget(String query) {
        return ByteBudget.limit("pg_column_size(lines || '[]')", query);
    }

    @Override
    public Order mapRow(ResultSet row, int number) throws SQLException {
        return new Order(
                terms(row),
                row.getLong("version"),
                WireName.parse(OrderStatus.class, row.getString("status")),
                StoredJson.read(row.getString("ship_to"), Address.class),
                dispatch(row));
    }

    private OrderTerms terms(ResultSet row) throws SQLException {
        return new OrderTerms(
                row.getObject("id", UUID.class),
                row.getString("reference"),
                row.getString("fingerprint"),
                StoredJson.read(row.getString("customer"), Customer.class),
                row.getString("currency"),
                List.of(StoredJson.read(row.getString("lines"), ReservedLine[].class)),
                row.getBigDecimal("total").toPlainString(),
                row.getBoolean("express"),
                instant(row, "ship_after"),
                instant(row, "hold_until"),
                row.getObject("sale_id", UUID.class),
                row.getString("placed_by"),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                row.getString("traceparent"),
                instant(row, "erased_at"));
    }

    private Dispatch dispatch(ResultSet row) throws SQLException {
        String shipment = row.getString("shipment");
        return new Dispatch(
                row.getLong("sent_version"),
                row.getLong("applied_version"),
                shipment == null ? null : StoredJson.read(shipment, ShipmentSummary.class),
                row.getLong("shipment_version"),
                row.getInt("questions"));
    }

    private static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
