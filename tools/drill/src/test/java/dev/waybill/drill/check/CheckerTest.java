package dev.waybill.drill.check;

import static dev.waybill.drill.check.Outcome.AWAITED;
import static dev.waybill.drill.check.Outcome.SKU;
import static dev.waybill.drill.check.Outcome.STREET;
import static dev.waybill.drill.check.Outcome.delivered;
import static dev.waybill.drill.check.Outcome.order;
import static dev.waybill.drill.check.Outcome.parcel;
import static dev.waybill.drill.check.Outcome.returned;
import static dev.waybill.drill.check.Outcome.shipment;
import static dev.waybill.drill.check.Outcome.units;
import static dev.waybill.drill.check.Outcome.voided;
import static dev.waybill.drill.check.Outcome.waiting;
import static dev.waybill.drill.check.Violation.Kind.DISAGREED;
import static dev.waybill.drill.check.Violation.Kind.DOUBLED;
import static dev.waybill.drill.check.Violation.Kind.LABEL;
import static dev.waybill.drill.check.Violation.Kind.LOST;
import static dev.waybill.drill.check.Violation.Kind.NOT_AT_REST;
import static dev.waybill.drill.check.Violation.Kind.OVERSOLD;
import static dev.waybill.drill.check.Violation.Kind.STOCK;
import static dev.waybill.drill.check.Violation.Kind.UNASKED;
import static dev.waybill.drill.check.Violation.Kind.UNEXPECTED_REPLY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.drill.check.Findings.Label;
import dev.waybill.drill.check.Findings.Parcel;
import dev.waybill.drill.check.Findings.Shipment;
import dev.waybill.drill.check.Findings.Stock;
import dev.waybill.drill.check.Purchase.Answer;
import dev.waybill.drill.check.Purchase.Wish;
import dev.waybill.drill.check.Violation.Kind;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each test spoils one thing in a clean {@link Outcome}. */
class CheckerTest {
    private final Outcome outcome = new Outcome();

    @Test
    void a_clean_outcome_passes() {
        assertThat(outcome.kinds()).isEmpty();
    }

    static Stream<Arguments> promises() {
        return Stream.of(
                spoiler(
                        "an accepted order is missing",
                        LOST,
                        it -> it.history.update("fifth", one -> one.acceptedAs("5"))),
                spoiler("an admitted buyer has no order", LOST, it -> it.history.admitted("fifth", 0)),
                spoiler(
                        "a store's paid order is missing",
                        LOST,
                        it -> it.history.update("fifth", one -> one.answered(Answer.PAID))),
                spoiler("a store has not heard", LOST, it -> it.sales.add(new Findings.Sale("c", false, List.of(), 0))),
                spoiler(
                        "a store has heard twice",
                        DOUBLED,
                        it -> it.sales.add(new Findings.Sale("c", false, List.of("T1", "T1"), 1))),
                spoiler(
                        "a store has a refunded label",
                        LABEL,
                        it -> it.sales.add(new Findings.Sale("c", false, List.of("T2"), 1))),
                spoiler(
                        "a delivered unit counts as packed",
                        STOCK,
                        it -> it.stock = new Stock(Outcome.SKU, 10, 7, 0, 0, 7, 1)),
                spoiler("a unit is in no parcel", LOST, it -> it.firstParcelHeld(1)),
                spoiler("a unit too many has left", DOUBLED, it -> it.firstParcelHeld(3)),
                spoiler("a parcel left on hold", LOST, it -> {
                    it.grant("first", Wish.HOLD, Units.NONE);
                    it.firstTimeline("held", "shipped", "released");
                }),
                spoiler(
                        "a cancelled order still waits for stock",
                        LOST,
                        it -> it.grant("fourth", Wish.CANCEL, Units.NONE)),
                spoiler("a split moved other units", LOST, it -> it.grant("third", Wish.SPLIT, units(2))),
                spoiler("a return is missing", LOST, it -> it.grant("first", Wish.RETURN, units(1))),
                spoiler("a receipt is missing", LOST, it -> it.thirdHasReturns(returned(3, 1, 0))),
                spoiler("a receipt counts twice", DOUBLED, it -> it.thirdHasReturns(returned(3, 1, 2))),
                spoiler(
                        "a return is made twice",
                        DOUBLED,
                        it -> it.thirdHasReturns(
                                returned(3, 1, 1),
                                new Parcel(4, "return", "pending", "draft", STREET, "", units(1), Units.NONE))),
                spoiler(
                        "one purchase has two orders",
                        DOUBLED,
                        it -> it.orders.add(order("5", "second", "cancelled", voided()))),
                spoiler(
                        "a refused order exists",
                        UNASKED,
                        it -> it.history.update("first", one -> one.answered(Answer.REFUSED))),
                spoiler(
                        "an order has no customer",
                        UNASKED,
                        it -> it.orders.add(order("5", "stranger", "cancelled", voided()))),
                spoiler(
                        "nobody asked for a cancel",
                        UNASKED,
                        it -> it.history.update(
                                "second", one -> Purchase.by("second").of(units(2)))),
                spoiler("nobody asked for an edit", UNASKED, it -> it.history.update("first", one -> one.of(units(1)))),
                spoiler(
                        "nobody asked for a split",
                        UNASKED,
                        it -> it.history.update(
                                "third",
                                one -> Purchase.by("third")
                                        .of(units(2))
                                        .granted(Wish.RETURN, units(1))
                                        .granted(Wish.RECEIPT, units(1)))),
                spoiler(
                        "nobody asked for a return",
                        UNASKED,
                        it -> it.orders.set(
                                0, order("1", "first", "delivered", delivered(1, "T1", 2), returned(2, 1, 0)))),
                spoiler("a client got a 500", UNEXPECTED_REPLY, it -> it.history.surprise("500")));
    }

    static Stream<Arguments> parcels() {
        return Stream.of(
                spoiler("a delivered parcel has no shipment", LOST, it -> it.shipments.remove(3)),
                spoiler("one parcel has two shipments", DOUBLED, it -> it.shipments.add(it.shipments.get(0))),
                spoiler("a shipment has no order", UNASKED, it -> it.shipments.add(shipment("5", 1, "voided", "", 1))),
                spoiler(
                        "a shipment is in no plan",
                        UNASKED,
                        it -> it.shipments.add(shipment("1", 2, "pending", "", 1))),
                spoiler(
                        "a cancelled parcel is still labelled",
                        DISAGREED,
                        it -> it.shipments.set(1, shipment("2", 1, "labelled", "T2", 2))),
                spoiler(
                        "a parcel left with other units",
                        DISAGREED,
                        it -> it.shipments.set(2, shipment("3", 1, "delivered", "T3a", 2))),
                spoiler(
                        "a parcel left with another's label",
                        DISAGREED,
                        it -> it.shipments.set(2, shipment("3", 1, "delivered", "T3b", 1))),
                spoiler(
                        "a parcel went to another street",
                        DISAGREED,
                        it -> it.shipments.set(0, new Shipment("1", 1, "delivered", "2 Elm St", "T1", units(2), ""))),
                spoiler(
                        "a status does not follow from the parcels",
                        DISAGREED,
                        it -> it.orders.set(3, waiting("accepted", Units.of(AWAITED, 1)))),
                spoiler(
                        "the label from before a split is live",
                        LABEL,
                        it -> it.labels.set(2, new Label("3", 1, "T3", false))),
                spoiler("a delivered parcel has no label", LABEL, it -> it.labels.remove(4)),
                spoiler("a cancelled order has a label", LABEL, it -> it.labels.add(new Label("2", 1, "T5", false))),
                spoiler("a backordered order has a label", LABEL, it -> it.labels.add(new Label("4", 1, "T5", false))),
                spoiler("a label has no order", LABEL, it -> it.labels.add(new Label("5", 1, "T5", false))),
                spoiler(
                        "a parcel is on the road",
                        NOT_AT_REST,
                        it -> it.orders.set(0, order("1", "first", "shipped", parcel(1, "in_transit", "T1", 2)))),
                spoiler("a parcel waits for nothing", NOT_AT_REST, it -> {
                    it.orders.set(3, waiting("accepted", Units.NONE));
                    it.awaited = new Stock(AWAITED, 1, 3, 3, 0, 3, 0);
                }),
                spoiler("a message is parked", NOT_AT_REST, it -> it.setAside.add("a message is parked")));
    }

    static Stream<Arguments> stock() {
        return Stream.of(
                spoiler("a unit left twice", STOCK, it -> it.onHand(6)),
                spoiler("a supply is not counted", STOCK, it -> it.history.supplied(units(1))),
                spoiler("a unit stays reserved", STOCK, it -> it.stock = new Stock(SKU, 10, 7, 2, 0, 7, 0)),
                spoiler("a movement is missing", STOCK, it -> it.stock = new Stock(SKU, 10, 7, 0, 0, 8, 0)),
                spoiler("a backorder is not counted", STOCK, it -> it.awaited = new Stock(AWAITED, 0, 2, 2, 0, 2, 0)),
                spoiler(
                        "an order waits beside free units",
                        NOT_AT_REST,
                        it -> it.awaited = new Stock(AWAITED, 1, 3, 2, 1, 3, 0)),
                spoiler("stock is oversold", OVERSOLD, it -> it.stock = new Stock(SKU, 2, -1, 0, 0, -1, 0)),
                spoiler("the sale is oversold", OVERSOLD, it -> it.saleQuantity = 3));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"promises", "parcels", "stock"})
    void each_violation_is_caught_as_its_own_kind(Consumer<Outcome> spoil, Kind kind) {
        spoil.accept(outcome);

        assertThat(outcome.kinds()).containsExactly(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "CORRECTION, correction_failed",
        "EDIT, edit_failed",
        "SPLIT, split_failed",
        "HOLD, hold_failed",
        "CANCEL, cancel_failed"
    })
    void a_change_that_does_not_show_is_lost_unless_the_timeline_says_why(Wish wish, String excuse) {
        outcome.history.update("first", one -> one.asking(wish, units(1)));
        assertThat(outcome.kinds()).as("never accepted").isEmpty();

        outcome.grant("first", wish, units(1));
        assertThat(outcome.kinds()).containsExactly(LOST);

        outcome.firstTimeline(excuse);
        assertThat(outcome.kinds()).isEmpty();
    }

    @Test
    void a_flush_of_redis_excuses_an_admission_that_had_no_order_yet() {
        History history = outcome.history;
        history.admitted("before", history.flushes());
        int flushes = history.flushes();
        history.redisWasFlushed();
        history.admitted("during", flushes);

        assertThat(outcome.kinds()).isEmpty();
    }

    static Stream<Arguments> restores() {
        return Stream.of(
                spoiler(
                        "an order from before the backup is missing",
                        LOST,
                        it -> it.history.accepted("fifth", "5", it.history.era())),
                spoiler("a unit too many has left", DOUBLED, it -> it.firstParcelHeld(3)),
                spoiler("an order that was sent again has left too", DOUBLED, it -> {
                    it.orders.add(order("5", "first", "delivered", delivered(1, "T5", 2)));
                    it.labels.add(new Label("5", 1, "T5", false));
                }),
                spoiler("only the carrier knows that it left before", DOUBLED, it -> {
                    it.history.update("first", one -> one.acceptedAs("5"));
                    it.labels.add(new Label("5", 1, "T5", false));
                }),
                spoiler("a label is bought again", LABEL, it -> it.labels.add(new Label("3", 2, "T5", false))),
                spoiler("a parcel left without a label", LABEL, it -> {
                    it.labels.remove(0);
                    // Or its store's code would be reported too.
                    it.sales.clear();
                }),
                spoiler("a movement is missing", STOCK, it -> it.stock = new Stock(SKU, 10, 7, 0, 0, 8, 0)),
                spoiler("an order stands still", NOT_AT_REST, it -> it.orders.set(3, waiting("accepted", Units.NONE))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("restores")
    void a_restore_of_the_orders_does_not_excuse_it(Consumer<Outcome> spoil, Kind kind) {
        outcome.history.ordersAreBackedUp();
        outcome.history.ordersWereRestored(false);
        spoil.accept(outcome);

        assertThat(outcome.kinds()).containsExactly(kind);
    }

    @Test
    void a_restore_of_the_orders_excuses_what_came_after_the_backup() {
        History history = outcome.history;
        int before = history.era();
        history.ordersAreBackedUp();
        history.accepted("answered late", "5", before);
        history.accepted("forgotten", "6", history.era());
        outcome.labels.add(new Label("6", 1, "T6", false));
        outcome.grant("first", Wish.CANCEL, Units.NONE);
        history.supplied(units(1));
        history.ordersWereRestored(false);

        assertThat(outcome.kinds()).isEmpty();
    }

    @Test
    void a_restore_of_delivery_alone_excuses_nothing() {
        outcome.history.deliveryWasRestored();
        outcome.grant("first", Wish.CANCEL, Units.NONE);

        assertThat(outcome.kinds()).containsExactly(LOST);
    }

    private static Arguments spoiler(String name, Kind kind, Consumer<Outcome> spoil) {
        return Arguments.of(Named.of(name, spoil), kind);
    }
}
