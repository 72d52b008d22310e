package dev.waybill.orders.export;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of an export: one row for each line of an order. New columns go at the end. */
final class OrderColumns {

    private record Column(String name, BiFunction<OrderSnapshot, OrderLine, @Nullable Object> value) {}

    private static final List<Column> COLUMNS = List.of(
            // Rows are grouped by reference, so an order without one goes by its id.
            text("reference", order -> Objects.requireNonNullElseGet(order.reference(), order.id()::toString)),
            text("name", order -> order.customer().name()),
            text("email", order -> order.customer().email()),
            text("phone", order -> order.customer().phone()),
            text("street1", order -> order.shipTo().street1()),
            text("street2", order -> order.shipTo().street2()),
            text("city", order -> order.shipTo().city()),
            text("region", order -> order.shipTo().region()),
            text("postcode", order -> order.shipTo().postcode()),
            value("country", order -> order.shipTo().country()),
            value("currency", OrderSnapshot::currency),
            new Column("sku", (order, line) -> SpreadsheetText.write(line.sku())),
            new Column("quantity", (order, line) -> line.quantity()),
            new Column("unit_price", (order, line) -> line.unitPrice()),
            text("ship_to_name", order -> order.shipTo().name()),
            value("sms_updates", order -> order.customer().smsUpdates()),
            value("express", OrderSnapshot::express),
            value("ship_after", OrderSnapshot::shipAfter),
            value("hold_until", order -> order.status() == OrderStatus.ON_HOLD ? order.holdUntil() : null),
            new Column("product_name", (order, line) -> SpreadsheetText.write(line.name())),
            new Column("weight_grams", (order, line) -> line.weightGrams()),
            value("status", order -> order.status().wireName()),
            value("id", OrderSnapshot::id),
            value("created_at", OrderSnapshot::createdAt),
            value("total", OrderSnapshot::total),
            text(
                    "carrier",
                    order -> order.shipment() == null ? null : order.shipment().carrier()),
            text(
                    "tracking_code",
                    order -> order.shipment() == null ? null : order.shipment().trackingCode()));

    private OrderColumns() {}

    static List<String> header() {
        return COLUMNS.stream().map(Column::name).toList();
    }

    static List<String> row(OrderSnapshot order, OrderLine line) {
        return COLUMNS.stream()
                .map(column -> Objects.toString(column.value().apply(order, line), ""))
                .toList();
    }

    /** Text that came from outside. */
    private static Column text(String name, Function<OrderSnapshot, @Nullable String> text) {
        return new Column(
                name, (order, line) -> SpreadsheetText.write(Objects.requireNonNullElse(text.apply(order), "")));
    }

    /** A value that Waybill made or has checked. */
    private static Column value(String name, Function<OrderSnapshot, @Nullable Object> value) {
        return new Column(name, (order, line) -> value.apply(order));
    }
}
