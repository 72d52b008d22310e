package dev.waybill.delivery.plan;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.testkit.AtOnce;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

class OrderMessagesTest {

    private final Depot depot = Depot.ownFleet();

    @Test
    void an_order_gets_one_labelled_shipment_however_often_it_comes() {
        TestOrder order = anOrder();
        OrderSnapshot accepted = order.accepted();

        depot.send(accepted, accepted);
        String code = depot.field(order, "trackingCode");
        depot.send(accepted);

        assertThat(depot.field(order, "trackingCode")).isEqualTo(code).startsWith("WB");
        eventually(() -> assertThat(depot.reports(order)).singleElement().satisfies(report -> {
            assertThat(report.status()).isEqualTo(ShipmentStatus.LABELLED);
            assertThat(report.orderVersion()).isEqualTo(accepted.version());
            assertThat(report.trackingCode()).isEqualTo(code);
        }));
    }

    @Test
    void consumers_that_race_make_one_shipment_for_each_order() {
        List<TestOrder> orders = Stream.generate(TestOrder::anOrder).limit(20).toList();
        List<OrderNews> news = orders.stream()
                .map(order -> new OrderNews(order.accepted(), Instant.now(), false, null))
                .toList();

        AtOnce.run(
                6,
                consumer -> depot.bean(TransactionTemplate.class).execute(transaction -> {
                    List<OrderNews> shuffled = new ArrayList<>(news);
                    Collections.shuffle(shuffled, new Random(consumer));
                    depot.bean(ApplyOrders.class).apply(shuffled);
                    return consumer;
                }));

        orders.forEach(order -> assertThat(depot.timeline(order)).containsExactly("received", "labelled"));
    }

    @Test
    void a_cancel_that_arrives_first_stops_the_booking() {
        TestOrder order = anOrder();
        OrderSnapshot accepted = order.accepted();
        OrderSnapshot corrected = order.at("2 Side St").accepted();
        OrderSnapshot cancelled = order.cancelled();

        List.of(cancelled, corrected, accepted, corrected, cancelled, accepted).forEach(depot::send);

        assertThat(depot.field(order, "status")).isEqualTo("voided");
        assertThat(depot.timeline(order)).doesNotContain("labelled");
    }

    @Test
    void a_correction_that_arrives_first_is_not_undone() {
        TestOrder order = anOrder();
        OrderSnapshot accepted = order.accepted();

        depot.send(order.at("2 Side St").accepted());
        depot.send(accepted);

        assertThat(depot.shipment(order).at("/shipTo/street1").asString()).isEqualTo("2 Side St");
        assertThat(depot.timeline(order)).containsOnlyOnce("labelled");
    }

    @Test
    void a_correction_replaces_the_label() {
        TestOrder order = depot.labelled(anOrder());
        String first = depot.field(order, "trackingCode");

        depot.send(order.at("2 Side St").accepted());

        assertThat(depot.field(order, "trackingCode")).isNotEmpty().isNotEqualTo(first);
        assertThat(depot.timeline(order))
                .containsExactly("received", "labelled", "correction_received", "label_voided", "labelled");
    }

    @Test
    void a_cancel_or_correction_after_the_parcel_left_is_answered_with_where_it_is() {
        TestOrder order = depot.labelled(anOrder());
        depot.scan(order, "in_transit").expect(200);

        OrderSnapshot late = order.at("2 Side St").cancelled();
        depot.send(late);

        eventually(() -> assertThat(depot.reports(order)).last().satisfies(report -> {
            assertThat(report.orderVersion()).isEqualTo(late.version());
            assertThat(report.status()).isEqualTo(ShipmentStatus.IN_TRANSIT);
            assertThat(report.shipTo().street1()).isEqualTo("1 Main St");
            assertThat(report.leftAt()).isNotNull();
        }));
    }

    @Test
    void a_question_is_answered_even_if_nothing_has_changed() {
        TestOrder order = anOrder();
        OrderSnapshot accepted = order.accepted();
        depot.send(accepted);

        depot.send(OrderEvent.QUERIED, List.of(accepted));

        eventually(() -> assertThat(depot.reports(order)).hasSize(2));
        assertThat(depot.reports(order).get(1)).isEqualTo(depot.reports(order).get(0));
    }

    @Test
    void a_question_about_a_delivered_order_whose_record_was_lost_ships_nothing() {
        TestOrder order = anOrder();
        var known =
                new ShipmentSummary(Ids.next(), ShipmentStatus.DELIVERED, null, Label.OWN_FLEET, "WBLOSTRECORD0001");

        depot.send(OrderEvent.QUERIED, List.of(order.snapshot(OrderStatus.DELIVERED, known)));

        assertThat(depot.field(order, "id")).isEqualTo(known.id().toString());
        assertThat(depot.field(order, "status")).isEqualTo("delivered");
        assertThat(depot.field(order, "trackingCode")).isEqualTo(known.trackingCode());
    }

    @Test
    void a_labelled_order_whose_record_was_lost_keeps_its_label_and_asks_for_a_person() {
        TestOrder order = anOrder();
        var known = new ShipmentSummary(Ids.next(), ShipmentStatus.LABELLED, null, "USPS", "9400111");

        depot.send(OrderEvent.QUERIED, List.of(order.snapshot(OrderStatus.ACCEPTED, known)));

        assertThat(depot.awaitAttention(order, "rebuilt")).contains("9400111");
        depot.api().get(depot.path(order) + "/label").expect(409, "label_unprintable");
    }

    @Test
    void an_order_waits_for_its_ship_after_and_can_be_cancelled_meanwhile() {
        Instant due = Instant.now().plusSeconds(1);
        TestOrder soon = anOrder().shipAfter(due);
        TestOrder later = anOrder().shipAfter(due.plus(Duration.ofDays(1)));

        depot.send(soon.accepted(), later.accepted());
        depot.awaitStatus(soon, "labelled");

        JsonNode labelled =
                depot.api().get(depot.path(soon) + "/timeline").items().get(1);
        assertThat(Instant.parse(labelled.get("at").asString())).isAfterOrEqualTo(due.truncatedTo(ChronoUnit.MICROS));
        assertThat(depot.field(later, "status")).isEqualTo("pending");
        depot.send(later.cancelled());
        assertThat(depot.field(later, "status")).isEqualTo("voided");
    }

    @Test
    void an_order_without_an_address_is_parked_and_its_neighbour_ships() {
        TestOrder good = anOrder();
        var bad = Map.of("id", UUID.randomUUID(), "status", "accepted", "customer", Map.of(), "lines", List.of());

        depot.send(OrderEvent.ACCEPTED, List.of(bad, good.accepted()));

        assertThat(depot.field(good, "status")).isEqualTo("labelled");
        assertThat(depot.api().get("/messages/parked").body()).contains("The order has no shipTo.");
    }
}
