package dev.waybill.orders.imports;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.imports.layout.StatusRules;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.lookup.OrderFinder;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.store.SameOrders;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.StorableText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Recognises an order that is here already, as an export shows it. Intake knows a repeat by the request that first placed
 * it, but an export has the corrected address, no hold that was released, and the id in place of a missing reference.
 */
@Component
class EarlierOrders {

    private static final Pattern ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    /** Placing a batch reads them a second time. */
    private static final int MAX_BYTES = ByteBudget.BYTES / 2;

    private final Orders orders;
    private final OrderFinder finder;
    private final SameOrders same;
    private final JdbcClient db;

    EarlierOrders(Orders orders, OrderFinder finder, SameOrders same, JdbcClient db) {
        this.same = same;
        this.db = db;
        this.orders = orders;
        this.finder = finder;
    }

    /** How many of the references, from the first on, {@link #byReference} may be asked about at once. At least one. */
    int howManyFit(List<String> references) {
        return db.sql("""
                select greatest(place - 1, 1)::integer from (
                    select place, sum(pg_column_size(lines || '[]')) over (order by place) as bytes
                    from unnest(?::text[], ?::uuid[]) with ordinality as sought (reference, id, place),
                    lateral (select lines from orders where reference = sought.reference
                             union all select lines from orders where id = sought.id) as found) as sized
                where bytes > ?
                order by place
                limit 1
                """)
                .params(Columns.of(references)
                        .and(reference -> StorableText.faultIn(reference).isEmpty() ? reference : null)
                        .and(reference -> ID.matcher(reference).matches() ? reference : null)
                        .arrays())
                .param(MAX_BYTES)
                .query(Integer.class)
                .optional()
                .orElse(references.size());
    }

    Map<String, OrderSnapshot> byReference(List<String> references) {
        Map<String, OrderSnapshot> found = new HashMap<>();
        List<UUID> ids = references.stream()
                .filter(ID.asMatchPredicate())
                .map(UUID::fromString)
                .toList();
        if (!ids.isEmpty()) {
            finder.findAll(ids).stream()
                    .filter(order -> order.reference() == null)
                    .forEach(order -> found.put(order.id().toString(), order));
        }
        List<String> storable = references.stream()
                .filter(reference -> StorableText.faultIn(reference).isEmpty())
                .toList();
        orders.withReferences(storable).stream()
                .map(Order::snapshot)
                .forEach(order -> found.put(Objects.requireNonNull(order.reference()), order));
        return found;
    }

    /**
     * An order that a connected store has brought, and keeps up to date.
     *
     * @param erased whether its customer is gone, so that it may only share the number
     */
    record FromAStore(UUID id, OrderStatus status, boolean erased) {}

    /** So that what {@link #fromStores} says holds until the commit. */
    void keepStoresOut() {
        same.keepStoresOut();
    }

    /** By the reference that the file gives each, which is its number in the store. */
    Map<String, FromAStore> fromStores(List<Item> items) {
        Map<String, SameOrders.Match> matches = same.placedByAStore(items.stream()
                .filter(item -> StorableText.faultIn(item.key()).isEmpty())
                .map(EarlierOrders::sought)
                .toList());
        if (matches.isEmpty()) {
            return Map.of();
        }
        Map<UUID, OrderStatus> statuses = db
                .sql("select order_id, status from order_states where order_id = any (?::uuid[])")
                .param(matches.values().stream()
                        .map(match -> match.id().toString())
                        .toArray(String[]::new))
                .query((row, number) -> Map.entry(
                        row.getObject("order_id", UUID.class),
                        WireName.parse(OrderStatus.class, row.getString("status"))))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        return matches.entrySet().stream().collect(toMap(Map.Entry::getKey, entry -> {
            SameOrders.Match match = entry.getValue();
            return new FromAStore(match.id(), Objects.requireNonNull(statuses.get(match.id())), match.erased());
        }));
    }

    private static SameOrders.Sought sought(Item item) {
        Function<Field, String> text = field -> item.header().text(item.rowOf(field), field);
        String recipient = text.apply(Field.SHIP_TO_NAME);
        return new SameOrders.Sought(
                item.key(),
                text.apply(Field.POSTCODE),
                text.apply(Field.EMAIL),
                recipient.isEmpty() ? text.apply(Field.NAME) + " " + text.apply(Field.LAST_NAME) : recipient);
    }

    /** An import never changes an order, so one that the file has as cancelled would ship unless a person is told. */
    static void requireNotCalledOff(Item item, UUID id, OrderStatus status) {
        if (!ImportProblem.hasUnitsToShip(status)) {
            return;
        }
        StatusRules.calledOffBy(item).ifPresent(field -> {
            String reason =
                    "The file has the order as cancelled or refunded, but it is still open here. It ships unless it is cancelled here too.";
            throw new Unimportable(
                    item.problem(item.rowOf(field), field, ImportProblem.Kind.REJECTED, "still_open", reason)
                            .problem()
                            .about(id));
        });
    }

    /** If not, intake has the last word. It cannot have it on an order without a reference, so that one is refused here. */
    static boolean isRepeat(OrderRequest request, OrderSnapshot order) {
        String company = request.shipTo().company();
        boolean same = contentOf(request, company).equals(contentOf(asRequest(order), company))
                && !contradicts(request, order);
        if (!same && order.reference() == null) {
            throw Refusal.conflict(
                    "duplicate_reference", "The reference is the id of an order that has other content.");
        }
        return same;
    }

    /** Release 1 read none of these, so one that either side lacks makes no difference. */
    private static boolean contradicts(OrderRequest request, OrderSnapshot order) {
        return differ(request.shippingMethod(), order.shippingMethod())
                || differ(request.note(), order.note())
                || differ(request.instructions(), order.instructions())
                || differ(request.shipTo().phone(), order.shipTo().phone())
                || differ(request.shipTo().company(), order.shipTo().company())
                || (request.collect() && !order.collect())
                || IntStream.range(0, request.lines().size())
                        .anyMatch(i -> differ(
                                request.lines().get(i).total(),
                                order.lines().get(i).total()));
    }

    private static boolean differ(@Nullable String one, @Nullable String other) {
        return one != null && other != null && !comparable(one).equals(comparable(other));
    }

    private static String comparable(String text) {
        return SpreadsheetText.clean(text).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Release 1 put Shopify's company at the end of this line. */
    private static String withoutCompany(@Nullable String street2, @Nullable String company) {
        String line = requireNonNullElse(street2, "");
        return company == null ? line : line.replaceFirst("(^|, )" + Pattern.quote(company) + "$", "");
    }

    private static OrderRequest asRequest(OrderSnapshot order) {
        List<OrderRequest.Line> lines = order.lines().stream()
                .map(line -> new OrderRequest.Line(line.sku(), line.quantity(), line.unitPrice()))
                .toList();
        return new OrderRequest(
                null,
                order.customer(),
                order.shipTo(),
                order.currency(),
                lines,
                order.express(),
                order.shipAfter(),
                null,
                order.waitForStock());
    }

    /** As far as it survives a spreadsheet. */
    private static List<String> contentOf(OrderRequest order, @Nullable String company) {
        Customer customer = order.customer();
        Address to = order.shipTo();
        Stream<?> head = Stream.of(
                customer.name(),
                customer.email(),
                customer.phone(),
                customer.smsUpdates(),
                to.name(),
                to.street1(),
                withoutCompany(to.street2(), company),
                to.city(),
                to.region(),
                to.postcode(),
                to.country(),
                order.currency(),
                order.express(),
                order.shipAfter(),
                order.waitForStock());
        Stream<?> lines =
                order.lines().stream().flatMap(line -> Stream.of(line.sku(), line.quantity(), line.unitPrice()));
        return Stream.concat(head, lines)
                .map(value -> SpreadsheetText.clean(Objects.toString(value, "")))
                .toList();
    }
}
