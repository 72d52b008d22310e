package dev.waybill.sandbox.woocommerce;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.store.Reply;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Tally;
import dev.waybill.sandbox.store.Trail;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** One call about a store's orders. Nothing here notices that it is a repeat. */
record OrderCalls(Store store, Request request, Query query, OrderJson json) {

    private static final Set<String> NEVER_GIVEN = Set.of("failed", "checkout-draft", "auto-draft");

    Reply list() {
        var named = query.list("status");
        var statuses = named.isEmpty() || named.contains("any")
                ? EnumSet.complementOf(EnumSet.of(Sale.Status.TRASH))
                : named.stream()
                        .filter(name -> !NEVER_GIVEN.contains(name))
                        .map(OrderCalls::status)
                        .collect(Collectors.toSet());
        var included = query.list("include");
        var sales = included.isEmpty()
                ? store.sales(statuses.contains(Sale.Status.COMPLETED), query.modifiedAfter())
                : included.stream().distinct().flatMap(id -> store.sale(Long.parseLong(id)).stream());
        return query.page(sales.filter(sale -> statuses.contains(sale.status()))
                .map(sale -> new Query.Row(
                        sale.id(), sale.times().created(), sale.times().changed(), () -> shown(sale))));
    }

    Reply read() {
        return Reply.ok(query.fieldsOf(shown(sale("woocommerce_rest_shop_order_invalid_id"))));
    }

    /** Any status may follow any other, so a careless app can complete an order that was cancelled. */
    Reply update() {
        var id = store.sale(id())
                .orElseThrow(() -> WordPress.error(400, "woocommerce_rest_shop_order_invalid_id", "Invalid ID."))
                .id();
        var wanted = request.json().path("status").stringValueOpt().map(OrderCalls::status);
        return Reply.ok(query.fieldsOf(json.order(store.change(
                id, sale -> wanted.map(status -> moved(sale, status)).orElse(sale)))));
    }

    /** Only one of no changes, which tells whether a key may write. */
    Reply batch() {
        if (!request.json().isEmpty()) {
            throw new IllegalArgumentException("The sandbox takes only an empty batch.");
        }
        return Reply.ok(Json.array(Stream.empty()));
    }

    /** An order that does not exist has none, and is no error. */
    Reply refunds() {
        return query.page(store.sale(id()).stream()
                .flatMap(sale -> sale.trail().refunds().stream()
                        .map(refund -> new Query.Row(
                                refund.id(), refund.at(), refund.at(), () -> json.refund(sale, refund)))));
    }

    /** Newest first, and not in pages. */
    Reply notes() {
        var sale = sale("woocommerce_rest_shop_order_invalid_id");
        var type = query.parameters().getOrDefault("type", "any");
        return Reply.ok(Json.array(sale.trail().notes().stream()
                .filter(note -> type.equals("any") || note.toCustomer() == type.equals("customer"))
                .sorted(Comparator.comparingLong(Trail.Note::id).reversed())
                .map(note -> query.fieldsOf(json.note(sale, note)))));
    }

    Reply addNote() {
        var body = request.json();
        var text = body.path("note")
                .stringValueOpt()
                .orElseThrow(() -> WordPress.error(400, "rest_missing_callback_param", "Missing parameter(s): note"));
        var sale = sale("woocommerce_rest_order_invalid_id");
        var note = new Trail.Note(
                store.nextDetailId(), text, body.path("customer_note").asBoolean(false), true, Instant.now());
        store.annotate(sale.id(), trail -> note.toCustomer() ? trail.plus(note).plusEmail(text) : trail.plus(note));
        return new Reply(201, query.fieldsOf(json.note(sale, note)), Map.of());
    }

    private Sale moved(Sale sale, Sale.Status status) {
        boolean completes = status == Sale.Status.COMPLETED;
        var trail = completes ? sale.trail().plusCompletion() : sale.trail();
        if (status == sale.status()) {
            return sale.with(trail);
        }
        var text = "Order status changed from %s to %s."
                .formatted(OrderJson.nameOf(sale.status()), OrderJson.nameOf(status));
        trail = trail.plus(new Trail.Note(store.nextDetailId(), text, false, false, Instant.now()));
        return sale.with(status).with(completes ? trail.plusEmail("Your order is complete.") : trail);
    }

    private ObjectNode shown(Sale sale) {
        store.door().tally().count(Tally.Of.ORDERS_READ, 1);
        return json.order(sale);
    }

    private Sale sale(String codeIfMissing) {
        return store.sale(id()).orElseThrow(() -> WordPress.error(404, codeIfMissing, "Invalid ID."));
    }

    private long id() {
        return Long.parseLong(request.id());
    }

    private static Sale.Status status(String name) {
        return Arrays.stream(Sale.Status.values())
                .filter(status -> status != Sale.Status.DELETED
                        && OrderJson.nameOf(status).equals(name))
                .findFirst()
                .orElseThrow(() -> WordPress.invalid("status"));
    }
}
