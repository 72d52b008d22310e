package dev.waybill.drill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.drill.Purchase.Answer;
import dev.waybill.drill.Purchase.Cancel;
import dev.waybill.drill.Violation.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each test spoils one thing in a clean outcome: one order delivered, and one cancelled with its label refunded. */
class CheckerTest {
    private static final String SKU = Catalogue.SALE_SKU;

    private final History history = new History();
    private final List<Findings.Order> orders =
            new ArrayList<>(List.of(order("1", "first", "delivered"), order("2", "second", "cancelled")));
    private final List<Findings.Shipment> shipments =
            new ArrayList<>(List.of(shipment("1", "delivered"), shipment("2", "voided")));
    private final List<Findings.Label> labels =
            new ArrayList<>(List.of(new Findings.Label("1", "T1", false), new Findings.Label("2", "T2", true)));
    private final List<String> setAside = new ArrayList<>();
    private Findings.Stock stock = new Findings.Stock(SKU, 10, 8, 0);
    private long saleQuantity = 2;

    @BeforeEach
    void tellTheClients() {
        history.update("first", purchase -> purchase.acceptedAs("1"));
        history.update("second", purchase -> purchase.acceptedAs("2").withCancel(Cancel.ACCEPTED));
        history.update("unanswered", purchase -> purchase);
    }

    @Test
    void a_clean_outcome_passes() {
        assertThat(kinds()).isEmpty();
    }

    static Stream<Arguments> spoilers() {
        return Stream.of(
                spoiler(
                        "an accepted order is missing",
                        Kind.LOST,
                        it -> it.history.update("third", one -> one.acceptedAs("3"))),
                spoiler("an admitted buyer has no order", Kind.LOST, it -> it.history.admitted("third", 0)),
                spoiler("a delivered order has no shipment", Kind.LOST, it -> it.shipments.remove(0)),
                spoiler(
                        "a cancel is dropped",
                        Kind.LOST,
                        it -> it.history.update("first", one -> one.withCancel(Cancel.ACCEPTED))),
                spoiler(
                        "a correction is dropped",
                        Kind.LOST,
                        it -> it.history.update("first", one -> one.correctedTo("2 Elm St"))),
                spoiler(
                        "one purchase has two orders",
                        Kind.DOUBLED,
                        it -> it.orders.add(order("3", "second", "cancelled"))),
                spoiler(
                        "one order has two shipments",
                        Kind.DOUBLED,
                        it -> it.shipments.add(shipment("1", "delivered"))),
                spoiler(
                        "a refused order exists",
                        Kind.UNASKED,
                        it -> it.history.update("first", one -> one.answered(Answer.REFUSED))),
                spoiler(
                        "an order has no customer",
                        Kind.UNASKED,
                        it -> it.orders.add(order("3", "stranger", "cancelled"))),
                spoiler(
                        "nobody asked for a cancel",
                        Kind.UNASKED,
                        it -> it.history.update("second", one -> one.withCancel(Cancel.NOT_ASKED))),
                spoiler("a shipment has no order", Kind.UNASKED, it -> it.shipments.add(shipment("3", "voided"))),
                spoiler(
                        "a second label is live",
                        Kind.LABEL,
                        it -> it.labels.add(new Findings.Label("1", "T3", false))),
                spoiler("a delivered order has no label", Kind.LABEL, it -> it.labels.remove(0)),
                spoiler(
                        "a cancelled order has a label",
                        Kind.LABEL,
                        it -> it.labels.add(new Findings.Label("2", "T3", false))),
                spoiler("a label has no order", Kind.LABEL, it -> it.labels.add(new Findings.Label("3", "T3", false))),
                spoiler("a unit left twice", Kind.STOCK, it -> it.stock = new Findings.Stock(SKU, 10, 6, 0)),
                spoiler("a unit stays reserved", Kind.STOCK, it -> it.stock = new Findings.Stock(SKU, 10, 8, 2)),
                spoiler("stock is oversold", Kind.OVERSOLD, it -> it.stock = new Findings.Stock(SKU, 1, -1, 0)),
                spoiler("the sale is oversold", Kind.OVERSOLD, it -> it.saleQuantity = 1),
                spoiler(
                        "an order is on the road",
                        Kind.NOT_AT_REST,
                        it -> it.orders.set(0, order("1", "first", "shipped"))),
                spoiler(
                        "the services disagree",
                        Kind.NOT_AT_REST,
                        it -> it.shipments.set(1, shipment("2", "labelled"))),
                spoiler("a message is parked", Kind.NOT_AT_REST, it -> it.setAside.add("a message is parked")),
                spoiler("a client got a 500", Kind.UNEXPECTED_REPLY, it -> it.history.surprise("500")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("spoilers")
    void each_violation_is_caught_as_its_own_kind(Consumer<CheckerTest> spoil, Kind kind) {
        spoil.accept(this);

        assertThat(kinds()).containsExactly(kind);
    }

    @Test
    void a_flush_of_redis_excuses_an_admission_that_had_no_order_yet() {
        history.admitted("before", history.flushes());
        int flushes = history.flushes();
        history.redisWasFlushed();
        history.admitted("during", flushes);

        assertThat(kinds()).isEmpty();
    }

    private List<Kind> kinds() {
        var findings = new Findings(orders, shipments, labels, List.of(stock), saleQuantity, setAside);
        return new Checker(history, findings)
                .violations().stream().map(Violation::kind).toList();
    }

    private static Arguments spoiler(String name, Kind kind, Consumer<CheckerTest> spoil) {
        return Arguments.of(Named.of(name, spoil), kind);
    }

    private static Findings.Order order(String id, String customer, String status) {
        return new Findings.Order(id, customer, status, "1 Main St", Map.of(SKU, 2L), List.of());
    }

    private static Findings.Shipment shipment(String orderId, String status) {
        return new Findings.Shipment(orderId, status, "1 Main St", "T" + orderId, "");
    }
}
