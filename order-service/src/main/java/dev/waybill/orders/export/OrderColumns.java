package dev.waybill.orders.export;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.servicekit.commit.StoredJson;
import java.math.BigDecimal;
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
            value("reference", order -> Objects.requireNonNullElseGet(order.reference(), order.id()::toString)),
            value("name", order -> order.customer().name()),
            value("email", order -> order.customer().email()),
            value("phone", order -> order.customer().phone()),
            value("street1", order -> order.shipTo().street1()),
            value("street2", order -> order.shipTo().street2()),
            value("city", order -> order.shipTo().city()),
            value("region", order -> order.shipTo().region()),
            value("postcode", order -> order.shipTo().postcode()),
            value("country", order -> order.shipTo().country()),
            value("currency", OrderSnapshot::currency),
            ofTheLine("sku", OrderLine::sku),
            new Column("quantity", (order, line) -> line.ordered().quantity()),
            new Column("unit_price", (order, line) -> amount(line.ordered().unitPrice())),
            value("ship_to_name", order -> order.shipTo().name()),
            value("sms_updates", order -> order.customer().smsUpdates()),
            value("express", OrderSnapshot::express),
            value("ship_after", OrderSnapshot::shipAfter),
            value("hold_until", OrderColumns::endOfHold),
            ofTheLine("product_name", OrderLine::name),
            new Column("weight_grams", (order, line) -> line.ordered().weightGrams()),
            value("status", order -> order.status().wireName()),
            value("id", OrderSnapshot::id),
            value("created_at", OrderSnapshot::createdAt),
            value("total", order -> amount(order.total())),
            value(
                    "carrier",
                    order -> order.shipment() == null ? null : order.shipment().carrier()),
            value(
                    "tracking_code",
                    order -> order.shipment() == null ? null : order.shipment().trackingCode()),
            value("wait_for_stock", OrderSnapshot::waitForStock),
            ofEachParcel("parcels", parcel -> String.valueOf(parcel.sequence())),
            ofEachParcel("tracking_codes", OrderShipment::trackingCode),
            new Column("units_shipped", (order, line) -> line.shipped()),
            new Column("units_backordered", (order, line) -> line.backordered()),
            new Column("units_returned", (order, line) -> line.returned()),
            value("company", order -> order.shipTo().company()),
            value("ship_to_phone", order -> order.shipTo().phone()),
            value("shipping_method", OrderSnapshot::shippingMethod),
            value("note", OrderSnapshot::note),
            value("instructions", OrderSnapshot::instructions),
            value("collect", OrderSnapshot::collect),
            value("collect_extra", order -> amount(order.collectExtra())),
            value("metadata", order -> order.metadata().isEmpty() ? null : StoredJson.write(order.metadata())),
            value(
                    "store_number",
                    order -> order.source() == null ? null : order.source().number()),
            new Column("line_total", (order, line) -> amount(line.ordered().total())),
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

    /** Text is a {@code String}, and an amount a {@code Number}. What is missing is the empty text. */
    static List<Object> row(OrderSnapshot order, ExportedLine line) {
        return COLUMNS.stream()
                .map(column -> Objects.<Object>requireNonNullElse(column.value().apply(order, line), ""))
                .toList();
    }

    /** Only the hold that an order was placed on runs out, and delivery hears of no parcel before its release. */
    private static @Nullable Instant endOfHold(OrderSnapshot order) {
        boolean neverSent = order.shipments().stream().allMatch(parcel -> parcel.instruction() == Instruction.DRAFT);
        return order.status() == OrderStatus.ON_HOLD && neverSent ? order.holdUntil() : null;
    }

    private static @Nullable BigDecimal amount(@Nullable String decimal) {
        return decimal == null ? null : new BigDecimal(decimal);
    }

    private static Column ofTheLine(String name, Function<OrderLine, @Nullable String> text) {
        return new Column(name, (order, line) -> text.apply(line.ordered()));
    }

    /** A parcel without a value keeps its place, so that two such columns can be read side by side. */
    private static Column ofEachParcel(String name, Function<OrderShipment, @Nullable String> text) {
        return new Column(name, (order, line) -> {
            List<String> values = line.parcels().stream()
                    .map(parcel -> Objects.toString(text.apply(parcel), ""))
                    .toList();
            return values.stream().allMatch(String::isEmpty)
                    ? ""
                    : String.join("; ", values).strip();
        });
    }

    private static Column value(String name, Function<OrderSnapshot, @Nullable Object> value) {
        return new Column(name, (order, line) -> value.apply(order));
    }
}
