package dev.waybill.drill;

import static java.util.stream.Collectors.toSet;

import dev.waybill.drill.check.Catalogue;
import dev.waybill.drill.check.Findings;
import dev.waybill.drill.check.History;
import dev.waybill.drill.check.Purchase;
import dev.waybill.drill.check.Units;
import dev.waybill.drill.stage.Stage;
import dev.waybill.servers.Patience;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Waits for the installation to come to rest by itself, and reads its state through the APIs. */
final class Inspector {
    /** Longer than the back-off that a carrier's job can have reached. */
    private static final Duration WITHOUT_PROGRESS = Duration.ofMinutes(3);

    /** An order only moves to a later one of these, so reading them in turn misses none. */
    private static final List<String> MOVING =
            List.of("cancel_pending", "on_hold", "backordered", "accepted", "partly_shipped", "shipped");

    private final Stage stage;
    private final Catalogue catalogue;
    private final History history;
    private final List<Storefront> stores;
    private final Api orders;
    private final String sale;

    Inspector(Act act) {
        this.history = act.history();
        this.stage = act.stage();
        this.catalogue = act.catalogue();
        this.stores = act.stores();
        this.orders = stage.orders(0);
        this.sale = "/sales/" + catalogue.saleId();
    }

    Findings inspectAtRest() {
        Patience.await(
                WITHOUT_PROGRESS,
                Duration.ofSeconds(1),
                () -> orders.post(sale + "/end").status() == 200);
        awaitRest();
        Set<String> amended = history.purchases().stream()
                .filter(purchase ->
                        !purchase.wishes().isEmpty() || purchase.units().count(Catalogue.AWAITED_SKU) > 0)
                .map(Purchase::customer)
                .collect(toSet());
        return new Findings(
                orders.getAll("/orders").stream()
                        .map(order -> order(
                                order, amended.contains(text(order, "/customer/name")) ? timelineOf(order) : List.of()))
                        .toList(),
                stage.delivery(0).getAll("/shipments").stream()
                        .map(Inspector::shipment)
                        .toList(),
                stage.sandbox()
                        .get("/ledger")
                        .expect(200)
                        .at("/purchases")
                        .valueStream()
                        .map(Inspector::label)
                        .toList(),
                catalogue.initialStock().entrySet().stream()
                        .map(product -> stock(product.getKey(), product.getValue()))
                        .toList(),
                sales().toList(),
                catalogue.saleQuantity(),
                Stream.of(orders, stage.delivery(0))
                        .flatMap(Inspector::setAside)
                        .toList());
    }

    private void awaitRest() {
        for (long left = stillMoving(); left > 0; left = stillMoving()) {
            long before = left;
            if (!Patience.await(WITHOUT_PROGRESS, Duration.ofSeconds(1), () -> stillMoving() < before)) {
                return;
            }
        }
    }

    /** The sale and the stock come first: after them, no order is made or set going. */
    private long stillMoving() {
        try {
            new Clerk(stage, stores, history).confirmWhatWaits();
            long openSales = orders.get(sale).expect(200).text("/closedAt").isEmpty() ? 1 : 0;
            long unshared = orders.getAll("/products").stream()
                    .filter(product -> number(product, "/backordered") > 0
                            && number(product, "/onHand") > number(product, "/reserved"))
                    .count();
            long voiding = stage.delivery(0).getAll("/shipments?status=voiding").size();
            long unheardOf = sales().filter(sold -> !sold.isSettled()).count();
            return openSales
                    + unheardOf
                    + unshared
                    + voiding
                    + MOVING.stream()
                            .flatMap(status -> orders.getAll("/orders?status=" + status).stream())
                            .filter(order -> !order(order, List.of()).isAtRest())
                            .count();
        } catch (AssertionError stillRecovering) {
            return Long.MAX_VALUE;
        }
    }

    private Stream<Findings.Sale> sales() {
        return stores.stream().flatMap(store -> store.sales().stream());
    }

    private List<String> timelineOf(JsonNode order) {
        return orders.getAll("/orders/" + text(order, "/id") + "/timeline").stream()
                .map(entry -> text(entry, "/event"))
                .toList();
    }

    private static Findings.Order order(JsonNode order, List<String> timeline) {
        return new Findings.Order(
                text(order, "/id"),
                text(order, "/customer/name"),
                text(order, "/status"),
                text(order, "/shipTo/street1"),
                Units.in(order.at("/lines").valueStream()),
                Units.in(order.at("/backordered").valueStream()),
                order.at("/shipments")
                        .valueStream()
                        .map(parcel -> parcel(parcel, order))
                        .toList(),
                timeline);
    }

    private static Findings.Parcel parcel(JsonNode parcel, JsonNode order) {
        return new Findings.Parcel(
                number(parcel, "/sequence"),
                text(parcel, "/kind"),
                text(parcel, "/status"),
                text(parcel, "/instruction"),
                text(parcel.hasNonNull("shipTo") ? parcel : order, "/shipTo/street1"),
                text(parcel, "/trackingCode"),
                Units.in(parcel.at("/lines").valueStream()),
                Units.in(parcel.at("/received")
                        .valueStream()
                        .filter(line -> line.at("/restock").asBoolean())));
    }

    private static Findings.Shipment shipment(JsonNode shipment) {
        return new Findings.Shipment(
                text(shipment, "/orderId"),
                number(shipment, "/sequence"),
                text(shipment, "/status"),
                text(shipment, "/shipTo/street1"),
                text(shipment, "/trackingCode"),
                Units.in(shipment.at("/items").valueStream()),
                text(shipment, "/attention"));
    }

    private static Findings.Label label(JsonNode purchase) {
        return new Findings.Label(
                text(purchase, "/orderId"),
                purchase.at("/sequence").asLong(1),
                text(purchase, "/trackingCode"),
                purchase.at("/refunded").asBoolean());
    }

    private Findings.Stock stock(String sku, long initial) {
        Reply product = orders.get("/products/" + sku).expect(200);
        return new Findings.Stock(
                sku,
                initial,
                product.number("/onHand"),
                product.number("/reserved"),
                product.number("/backordered"),
                orders.getAll("/products/" + sku + "/movements").stream()
                        .mapToLong(movement -> number(movement, "/delta"))
                        .sum(),
                product.number("/printed") + product.number("/packed"));
    }

    private static Stream<String> setAside(Api service) {
        return Stream.concat(
                service.getAll("/messages/parked").stream()
                        .map(parked -> "a message is parked: " + text(parked, "/reason")),
                service.getAll("/queues").stream()
                        .filter(queue -> queue.at("/failed").asLong() > 0)
                        .map(queue -> "jobs have failed in " + text(queue, "/name")));
    }

    private static long number(JsonNode node, String pointer) {
        return node.at(pointer).asLong();
    }

    private static String text(JsonNode node, String pointer) {
        return node.at(pointer).isString() ? node.at(pointer).asString() : "";
    }
}
