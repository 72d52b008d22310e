package dev.waybill.orders.store.woocommerce;

import static dev.waybill.orders.store.woocommerce.WooJson.decimal;
import static dev.waybill.orders.store.woocommerce.WooJson.optional;
import static dev.waybill.orders.store.woocommerce.WooJson.text;
import static dev.waybill.orders.store.woocommerce.WooJson.timeIfAny;
import static dev.waybill.orders.store.woocommerce.WooJson.unescaped;
import static dev.waybill.orders.store.woocommerce.WooJson.unescapedIfAny;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.orders.store.Doubt;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreOrder.Line;
import dev.waybill.orders.store.StoreOrder.State;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

/** Reads an order. A refund leaves its lines as they were, so the refunds are read beside it. */
final class WooOrder {

    private static final Set<String> PICKUP = Set.of("local_pickup", "pickup_location", "legacy_local_pickup");

    private WooOrder() {}

    static Sighting sighting(JsonNode order) {
        return new Sighting(idOf(order), numberOf(order), changedAt(order), stateOf(order) == State.READY);
    }

    static StoreOrder read(JsonNode order, List<JsonNode> refunds, UnaryOperator<String> standIn) {
        Map<String, List<JsonNode>> refunded = refunds.stream()
                .flatMap(refund -> refund.path("line_items").valueStream())
                .collect(groupingBy(WooOrder::refundedLine));
        List<JsonNode> lines = WooApi.itemsOf(order.path("line_items"));
        Instant paidAt = timeIfAny(order, "date_paid_gmt").orElse(null);
        Address shipTo = shipTo(order);
        JsonNode billing = order.path("billing");
        String buyer = nameOf(billing);

        return new StoreOrder(
                idOf(order),
                numberOf(order),
                optional(order, "order_key"),
                timeIfAny(order, "date_created_gmt").orElseThrow(() -> WooJson.unreadable("date_created_gmt")),
                changedAt(order),
                paidAt,
                stateOf(order),
                lines.stream().anyMatch(WooOrder::hasAFraction) ? List.of(Doubt.FRACTION) : List.of(),
                new Customer(
                        buyer.isEmpty() ? shipTo.name() : buyer,
                        optional(billing, "email"),
                        optional(billing, "phone"),
                        false),
                isCollected(order) ? null : shipTo,
                text(order, "currency"),
                lines.stream()
                        .map(line -> line(line, refunded.getOrDefault(idOf(line), List.of()), standIn))
                        .toList(),
                unescapedIfAny(order.path("shipping_lines").path(0), "method_title"),
                noteOf(order, lines),
                null,
                isPaidOnDelivery(order, paidAt) ? due(order) : null,
                List.of());
    }

    /** A status that a plugin has added may mean anything, so nothing ships in it. */
    static State stateOf(JsonNode order) {
        return switch (text(order, "status")) {
            case "processing" -> State.READY;
            case "pending", "failed", "checkout-draft", "auto-draft" -> State.UNPAID;
            case "completed" -> State.FULFILLED;
            case "cancelled", "refunded", "trash" -> State.CANCELLED;
            case "" -> throw WooJson.unreadable("status");
            default -> State.HELD;
        };
    }

    static String idOf(JsonNode item) {
        return Long.toString(WooJson.id(item));
    }

    static String numberOf(JsonNode order) {
        String number = StringUtils.trimLeadingCharacter(text(order, "number"), '#');
        return number.isEmpty() ? idOf(order) : number;
    }

    private static Instant changedAt(JsonNode order) {
        return timeIfAny(order, "date_modified_gmt").orElse(Instant.EPOCH);
    }

    /** A refund's quantities and totals are negative. */
    private static Line line(JsonNode line, List<JsonNode> refunds, UnaryOperator<String> standIn) {
        BigDecimal quantity = decimal(line, "quantity");
        BigDecimal total = decimal(line, "total");
        for (JsonNode refund : refunds) {
            quantity = quantity.subtract(decimal(refund, "quantity").abs());
            total = total.subtract(decimal(refund, "total").abs());
        }
        String product = text(line, "product_id");
        String variation = text(line, "variation_id");
        boolean known = WooJson.isId(product);
        boolean varies = WooJson.isId(variation);
        String name = unescaped(line, "name");
        String id = varies ? variation : known ? product : "line-" + idOf(line);
        return new Line(
                idOf(line),
                known ? (varies ? product + "/" + variation : product) : null,
                requireNonNullElse(optional(line, "sku"), standIn.apply(id)),
                name,
                quantity.max(BigDecimal.ZERO)
                        .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                        .setScale(0, RoundingMode.CEILING)
                        .intValue(),
                total.max(BigDecimal.ZERO),
                null);
    }

    private static boolean hasAFraction(JsonNode line) {
        return decimal(line, "quantity").stripTrailingZeros().scale() > 0;
    }

    private static String refundedLine(JsonNode line) {
        return line.path("meta_data")
                .valueStream()
                .filter(meta -> text(meta, "key").equals("_refunded_item_id"))
                .map(meta -> text(meta, "value"))
                .findFirst()
                .orElse("");
    }

    /** The checkout block stores an address as HTML, and the classic checkout as text. */
    private static Address shipTo(JsonNode order) {
        JsonNode billing = order.path("billing");
        JsonNode to = text(order.path("shipping"), "address_1").isEmpty() ? billing : order.path("shipping");
        return new Address(
                Stream.of(nameOf(to), nameOf(billing), unescaped(to, "company"))
                        .filter(name -> !name.isEmpty())
                        .findFirst()
                        .orElse(""),
                unescaped(to, "address_1"),
                unescapedIfAny(to, "address_2"),
                unescaped(to, "city"),
                unescapedIfAny(to, "state"),
                optional(to, "postcode"),
                text(to, "country"),
                unescapedIfAny(to, "company"),
                text(to, "phone").isEmpty() ? optional(billing, "phone") : text(to, "phone"));
    }

    private static String nameOf(JsonNode person) {
        return (unescaped(person, "first_name") + " " + unescaped(person, "last_name")).strip();
    }

    private static boolean isCollected(JsonNode order) {
        JsonNode methods = order.path("shipping_lines");
        return !methods.isEmpty()
                && methods.valueStream().allMatch(method -> PICKUP.contains(text(method, "method_id")));
    }

    /** With the choices that a line's name leaves out, such as an engraving, since the packer needs them. */
    private static @Nullable String noteOf(JsonNode order, List<JsonNode> lines) {
        String note = Stream.concat(
                        Stream.of(unescaped(order, "customer_note")),
                        lines.stream().flatMap(WooOrder::choicesIn))
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
        return note.isEmpty() ? null : note;
    }

    private static Stream<String> choicesIn(JsonNode line) {
        String name = unescaped(line, "name");
        Set<String> named = new HashSet<>(Arrays.asList(name.split(" - |, ")));
        return line.path("meta_data")
                .valueStream()
                .filter(meta -> !text(meta, "key").startsWith("_"))
                .filter(meta ->
                        !text(meta, "display_value").isEmpty() && !named.contains(unescaped(meta, "display_value")))
                .map(meta -> name + ": " + unescaped(meta, "display_key") + " " + unescaped(meta, "display_value"));
    }

    /** Completing such an order stamps it as paid, although its parcel has only just left. */
    private static boolean isPaidOnDelivery(JsonNode order, @Nullable Instant paidAt) {
        return text(order, "payment_method").equals("cod")
                && (paidAt == null
                        || timeIfAny(order, "date_completed_gmt")
                                .filter(completedAt -> !paidAt.isBefore(completedAt.minusSeconds(1)))
                                .isPresent());
    }

    private static BigDecimal due(JsonNode order) {
        return order.path("refunds")
                .valueStream()
                .map(refund -> decimal(refund, "total").abs())
                .reduce(decimal(order, "total"), BigDecimal::subtract)
                .max(BigDecimal.ZERO);
    }
}
