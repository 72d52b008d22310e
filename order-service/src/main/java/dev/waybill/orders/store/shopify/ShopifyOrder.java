package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.flag;
import static dev.waybill.orders.store.shopify.ShopifyJson.idOf;
import static dev.waybill.orders.store.shopify.ShopifyJson.nodes;
import static dev.waybill.orders.store.shopify.ShopifyJson.optional;
import static dev.waybill.orders.store.shopify.ShopifyJson.text;
import static dev.waybill.orders.store.shopify.ShopifyJson.time;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.product.StandInSku;
import dev.waybill.orders.store.Doubt;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreOrder.Line;
import dev.waybill.orders.store.StoreOrder.State;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads a whole order. Its lines say what was bought, and its fulfillment orders what remains, where to, and when. */
final class ShopifyOrder {

    /** How long a new order is given to get its fulfillment orders and its fraud analysis. */
    private static final Duration SETTLING = Duration.ofMinutes(2);

    private static final int SCALE = 4;

    private final JsonNode order;
    private final Payment payment;
    private final List<Task> tasks;
    private final List<Task> due;
    private final List<Sent> sent;

    ShopifyOrder(JsonNode order) {
        this.order = order;
        payment = new Payment(order);
        tasks = Task.of(order);
        due = tasks.stream().filter(Task::isDue).toList();
        sent = Sent.of(order).stream().filter(Sent::stands).toList();
    }

    static Sighting sighting(JsonNode order) {
        boolean over = order.hasNonNull("cancelledAt") || new Payment(order).isRefunded() || isFulfilled(order);
        return new Sighting(idOf(order), numberOf(order), time(order, "updatedAt"), !over);
    }

    /** Shopify routes and assesses an order just after it is made, and need not mark it as changed for that. */
    boolean isSettling(Instant now) {
        boolean unrouted = nodes(order, "fulfillmentOrders").isEmpty()
                && nodes(order, "lineItems").stream().anyMatch(line -> flag(line, "requiresShipping"));
        return (unrouted || payment.awaitsAnalysis())
                && state() == State.READY
                && time(order, "createdAt").plus(SETTLING).isAfter(now);
    }

    StoreOrder read() {
        Optional<Task> leading = Stream.concat(due.stream(), tasks.stream()).findFirst();
        JsonNode method = leading.map(Task::method).orElse(MissingNode.getInstance());
        return new StoreOrder(
                idOf(order),
                numberOf(order),
                optional(order, "confirmationNumber"),
                time(order, "createdAt"),
                time(order, "updatedAt"),
                payment.paidAt(),
                state(),
                doubts(),
                Addresses.customerOf(order),
                leading.map(task -> Addresses.destinationOf(task, order)).orElse(null),
                ShopifyJson.required(order, "presentmentCurrencyCode"),
                lines(),
                Optional.ofNullable(optional(method, "presentedName"))
                        .orElse(optional(order.path("shippingLine"), "title")),
                note(),
                optional(method.path("additionalInformation"), "instructions"),
                payment.toCollect(),
                sent.stream()
                        .map(one -> new StoreOrder.Fulfilment(one.codes(), one.units()))
                        .toList());
    }

    /** A hold on any part holds it all, and so does archiving an order that has not been shipped. */
    private State state() {
        if (order.hasNonNull("cancelledAt") || payment.isRefunded()) {
            return State.CANCELLED;
        }
        if (due.isEmpty() && (tasks.isEmpty() ? isFulfilled(order) : hasShippedSome())) {
            return State.FULFILLED;
        }
        if (!payment.allowsShipping()) {
            return State.UNPAID;
        }
        boolean waits = due.isEmpty()
                ? tasks.stream().anyMatch(task -> task.status() == Task.Status.SCHEDULED && task.hasUnits())
                : flag(order, "closed") || due.stream().anyMatch(task -> task.status() == Task.Status.HELD);
        return waits ? State.HELD : State.READY;
    }

    private boolean hasShippedSome() {
        Set<String> shipped = Sent.unitsOf(sent.stream()).keySet();
        return tasks.stream().flatMap(task -> task.items().stream()).anyMatch(item -> shipped.contains(item.lineId()));
    }

    private List<Line> lines() {
        Map<String, Integer> fulfilled = Sent.unitsOf(sent.stream());
        // An order that is scheduled whole keeps its units while it waits.
        Map<String, Integer> remaining = (due.isEmpty() && !hasShippedSome()
                        ? tasks.stream().filter(task -> task.status() == Task.Status.SCHEDULED)
                        : due.stream())
                .flatMap(task -> task.items().stream())
                .collect(Collectors.toMap(Task.Item::lineId, Task.Item::remaining, Integer::sum));
        return nodes(order, "lineItems").stream()
                .map(line -> line(line, fulfilled.getOrDefault(idOf(line), 0), remaining.getOrDefault(idOf(line), 0)))
                .toList();
    }

    /** Units that others are still to ship are left out until they have, so that Waybill never takes them for its own. */
    private Line line(JsonNode line, int fulfilled, int remaining) {
        int current = ShopifyJson.count(line, "currentQuantity");
        boolean ships = flag(line, "requiresShipping");
        int quantity = current;
        if (ships && !tasks.isEmpty()) {
            quantity = remaining > 0 ? fulfilled + remaining : Math.min(fulfilled, current);
        }
        BigDecimal total = ShopifyJson.amount(line, "priceAfterAllDiscountsBeforeTaxesSet");
        String name = StandInSku.shopifyName(text(line, "title"), optional(line, "variantTitle"));
        return new Line(
                idOf(line),
                line.hasNonNull("variant") ? idOf(line.path("variant")) : null,
                requireNonNullElse(optional(line, "sku"), StandInSku.forShopify(name)),
                name,
                quantity,
                quantity == current
                        ? total
                        : total.multiply(BigDecimal.valueOf(quantity))
                                .divide(BigDecimal.valueOf(Math.max(1, current)), SCALE, RoundingMode.HALF_UP),
                ships);
    }

    private List<Doubt> doubts() {
        List<Doubt> doubts = new ArrayList<>(payment.doubts());
        long addresses = due.stream()
                .map(task -> Addresses.destinationOf(task, order))
                .distinct()
                .count();
        if (addresses > 1) {
            doubts.add(Doubt.SEVERAL_ADDRESSES);
        }
        return doubts;
    }

    /** With what was typed for a line, such as an engraving. Apps hide their own behind an underscore. */
    private @Nullable String note() {
        Stream<String> choices = nodes(order, "lineItems").stream()
                .filter(line -> ShopifyJson.count(line, "currentQuantity") > 0)
                .flatMap(line -> ShopifyJson.list(line, "customAttributes").stream()
                        .filter(choice -> !text(choice, "key").startsWith("_")
                                && !text(choice, "value").isEmpty())
                        .map(choice -> text(line, "name") + ": " + text(choice, "key") + " " + text(choice, "value")));
        String note = Stream.concat(Stream.of(text(order, "note")), choices)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
        return note.isEmpty() ? null : note;
    }

    private static boolean isFulfilled(JsonNode order) {
        return text(order, "displayFulfillmentStatus").equals("FULFILLED");
    }

    private static String numberOf(JsonNode order) {
        String number = StringUtils.trimLeadingCharacter(text(order, "name"), '#');
        return number.isEmpty() ? idOf(order) : number;
    }
}
