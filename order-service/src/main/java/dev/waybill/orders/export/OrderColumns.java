package dev.waybill.orders.export;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of an export: one row for each line of an order. New columns go at the end. */
final class OrderColumns {

    private record Column(String name, BiFunction<OrderSnapshot, ExportedLine, @Nullable Object> value) {}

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
            new Column(
                    "sku", (order, line) -> SpreadsheetText.write(line.ordered().sku())),
            new Column("quantity", (order, line) -> line.ordered().quantity()),
            new Column("unit_price", (order, line) -> line.ordered().unitPrice()),
            text("ship_to_name", order -> order.shipTo().name()),
            value("sms_updates", order -> order.customer().smsUpdates()),
            value("express", OrderSnapshot::express),
            value("ship_after", OrderSnapshot::shipAfter),
            value("hold_until", OrderColumns::endOfHold),
            new Column(
                    "product_name",
                    (order, line) -> SpreadsheetText.write(line.ordered().name())),
            new Column("weight_grams", (order, line) -> line.ordered().weightGrams()),
            value("status", order -> order.status().wireName()),
            value("id", OrderSnapshot::id),
            value("created_at", OrderSnapshot::createdAt),
            value("total", OrderSnapshot::total),
            text(
                    "carrier",
                    order -> order.shipment() == null ? null : order.shipment().carrier()),
            text(
                    "tracking_code",
                    order -> order.shipment() == null ? null : order.shipment().trackingCode()),
            value("wait_for_stock", OrderSnapshot::waitForStock),
            ofEachParcel("parcels", parcel -> String.valueOf(parcel.sequence())),
            ofEachParcel("tracking_codes", OrderShipment::trackingCode),
            new Column("units_shipped", (order, line) -> line.shipped()),
            new Column("units_backordered", (order, line) -> line.backordered()),
            new Column("units_returned", (order, line) -> line.returned()),
            text("company", order -> order.shipTo().company()),
            text("ship_to_phone", order -> order.shipTo().phone()),
            text("shipping_method", OrderSnapshot::shippingMethod),
            text("note", OrderSnapshot::note),
            text("instructions", OrderSnapshot::instructions),
            value("collect", OrderSnapshot::collect),
            value("collect_extra", OrderSnapshot::collectExtra),
            text("metadata", order -> order.metadata().isEmpty() ? null : StoredJson.write(order.metadata())),
            text(
                    "store_number",
                    order -> order.source() == null ? null : order.source().number()),
            new Column("line_total", (order, line) -> line.ordered().total()),
            ofTheLine("hs_code", OrderLine::hsCode),
            ofTheLine("origin_country", OrderLine::originCountry),
            ofTheLine("barcode", OrderLine::barcode),
            ofEachParcel("methods", OrderShipment::method),
            ofEachParcel("services", OrderShipment::service),
            ofEachParcel(
                    "costs",
                    parcel -> parcel.cost() == null ? null : parcel.cost().text()),
            ofEachParcel("tracking_urls", OrderShipment::trackingUrl));

    private OrderColumns() {}

    static List<String> header() {
        return COLUMNS.stream().map(Column::name).toList();
    }

    static List<String> row(OrderSnapshot order, ExportedLine line) {
        return COLUMNS.stream()
                .map(column -> Objects.toString(column.value().apply(order, line), ""))
                .toList();
    }

    /** Only the hold that an order was placed on runs out, and delivery hears of no parcel before its release. */
    private static @Nullable Instant endOfHold(OrderSnapshot order) {
        boolean neverSent = order.shipments().stream().allMatch(parcel -> parcel.instruction() == Instruction.DRAFT);
        return order.status() == OrderStatus.ON_HOLD && neverSent ? order.holdUntil() : null;
    }

    /** Text that came from outside. */
    private static Column text(String name, Function<OrderSnapshot, @Nullable String> text) {
        return new Column(
                name, (order, line) -> SpreadsheetText.write(Objects.requireNonNullElse(text.apply(order), "")));
    }

    private static Column ofTheLine(String name, Function<OrderLine, @Nullable String> text) {
        return new Column(
                name, (order, line) -> SpreadsheetText.write(Objects.toString(text.apply(line.ordered()), "")));
    }

    /** A parcel without a value keeps its place, so that two such columns can be read side by side. */
    private static Column ofEachParcel(String name, Function<OrderShipment, @Nullable String> text) {
        return new Column(name, (order, line) -> {
            List<String> values = line.parcels().stream()
                    .map(parcel -> Objects.toString(text.apply(parcel), ""))
                    .toList();
            return values.stream().allMatch(String::isEmpty)
                    ? ""
                    : SpreadsheetText.write(String.join("; ", values).strip());
        });
    }

    /** A value that Waybill made or has checked. */
    private static Column value(String name, Function<OrderSnapshot, @Nullable Object> value) {
        return new Column(name, (order, line) -> value.apply(order));
    }
}
