package dev.waybill.drill;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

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

    private static final List<String> MOVING = List.of("on_hold", "accepted", "cancel_pending", "shipped");

    private final Stage stage;
    private final Catalogue catalogue;
    private final Api orders;
    private final String sale;

    Inspector(Stage stage, Catalogue catalogue) {
        this.stage = stage;
        this.catalogue = catalogue;
        this.orders = stage.orders(0);
        this.sale = "/sales/" + catalogue.saleId();
    }

    Findings inspectAtRest(List<Purchase> purchases) {
        Patience.await(
                WITHOUT_PROGRESS,
                Duration.ofSeconds(1),
                () -> orders.post(sale + "/end").status() == 200);
        awaitRest();
        Set<String> amended = purchases.stream()
                .filter(purchase -> purchase.cancel() != Purchase.Cancel.NOT_ASKED || purchase.corrected() != null)
                .map(Purchase::customer)
                .collect(toSet());
        return new Findings(
                orders.getAll("/orders").stream()
                        .map(order -> order(order, amended))
                        .toList(),
                stage.delivery().getAll("/shipments").stream()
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
                catalogue.saleQuantity(),
                Stream.of(orders, stage.delivery()).flatMap(Inspector::setAside).toList());
    }

    private void awaitRest() {
        for (long left = stillMoving(); left > 0; left = stillMoving()) {
            long before = left;
            if (!Patience.await(WITHOUT_PROGRESS, Duration.ofSeconds(1), () -> stillMoving() < before)) {
                return;
            }
        }
    }

    /** The sale comes first: once it is closed, it makes no more orders. */
    private long stillMoving() {
        try {
            long openSales = orders.get(sale).expect(200).text("/closedAt").isEmpty() ? 1 : 0;
            return openSales
                    + MOVING.stream()
                            .mapToLong(status ->
                                    orders.getAll("/orders?status=" + status).size())
                            .sum();
        } catch (AssertionError stillRecovering) {
            return Long.MAX_VALUE;
        }
    }

    private Findings.Order order(JsonNode order, Set<String> amended) {
        String id = text(order, "/id");
        String customer = text(order, "/customer/name");
        return new Findings.Order(
                id,
                customer,
                text(order, "/status"),
                text(order, "/shipTo/street1"),
                order.at("/lines")
                        .valueStream()
                        .collect(toMap(
                                line -> text(line, "/sku"),
                                line -> line.at("/quantity").asLong(),
                                Long::sum)),
                amended.contains(customer)
                        ? orders.getAll("/orders/" + id + "/timeline").stream()
                                .map(entry -> text(entry, "/event"))
                                .toList()
                        : List.of());
    }

    private static Findings.Shipment shipment(JsonNode shipment) {
        return new Findings.Shipment(
                text(shipment, "/orderId"),
                text(shipment, "/status"),
                text(shipment, "/shipTo/street1"),
                text(shipment, "/trackingCode"),
                text(shipment, "/attention"));
    }

    private static Findings.Label label(JsonNode purchase) {
        return new Findings.Label(
                text(purchase, "/orderId"),
                text(purchase, "/trackingCode"),
                purchase.at("/refunded").asBoolean());
    }

    private Findings.Stock stock(String sku, long initial) {
        Reply product = orders.get("/products/" + sku).expect(200);
        return new Findings.Stock(sku, initial, product.number("/onHand"), product.number("/reserved"));
    }

    private static Stream<String> setAside(Api service) {
        return Stream.concat(
                service.getAll("/messages/parked").stream()
                        .map(parked -> "a message is parked: " + text(parked, "/reason")),
                service.getAll("/queues").stream()
                        .filter(queue -> queue.at("/failed").asLong() > 0)
                        .map(queue -> "jobs have failed in " + text(queue, "/name")));
    }

    private static String text(JsonNode node, String pointer) {
        return node.at(pointer).isString() ? node.at(pointer).asString() : "";
    }
}
