package dev.waybill.orders.imports;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderFinder;
import dev.waybill.orders.order.Orders;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.StorableText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
    private final JdbcClient db;

    EarlierOrders(Orders orders, OrderFinder finder, JdbcClient db) {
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

    /** If not, intake has the last word. It cannot have it on an order without a reference, so that one is refused here. */
    static boolean isRepeat(OrderRequest request, OrderSnapshot order) {
        boolean same = contentOf(request).equals(contentOf(asRequest(order)));
        if (!same && order.reference() == null) {
            throw Refusal.conflict(
                    "duplicate_reference", "The reference is the id of an order that has other content.");
        }
        return same;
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
    private static List<String> contentOf(OrderRequest order) {
        Customer customer = order.customer();
        Address to = order.shipTo();
        Stream<?> head = Stream.of(
                customer.name(),
                customer.email(),
                customer.phone(),
                customer.smsUpdates(),
                to.name(),
                to.street1(),
                to.street2(),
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
