package dev.waybill.dashboard.overview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.operations.MessagingStats;
import dev.waybill.contracts.operations.MessagingStats.OutboxStats;
import dev.waybill.contracts.operations.MessagingStats.TransportStats;
import dev.waybill.contracts.operations.Waiting;
import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.dashboard.attention.Cause;
import dev.waybill.dashboard.overview.Stage.Fact;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FlowTest {

    private static final Instant MINUTE = Instant.parse("2026-01-01T12:00:00Z");
    private static final Instant NOW = MINUTE.plusSeconds(15);

    private Optional<OrderSide> orders = orderSide(messaging("clear", 0, 0));
    private Optional<DeliverySide> delivery = deliverySide(List.of(), null);
    private List<Cause> causes = List.of();

    @Test
    void a_rate_is_this_minute_so_far_and_the_rest_of_sixty_seconds_from_the_last() {
        assertThat(stage("Intake").perMinute()).isEqualTo(10 + 30);
        assertThat(headline()).isEqualTo("Everything is moving");
    }

    @Test
    void a_service_that_is_down_stalls_its_stage_and_the_others_say_what_they_know() {
        orders = orderSide(messaging("behind", 5000, 0));
        delivery = Optional.empty();

        assertThat(headline()).isEqualTo("Stalled at delivery");
        assertThat(stage("Broker").facts()).contains(new Fact("Waiting", "5,000"));
        assertThat(stage("Broker").why()).isNull();
        assertThat(stage("Carrier").perMinute()).isNull();
    }

    @Test
    void without_the_order_service_intake_stalls() {
        orders = Optional.empty();

        assertThat(headline()).isEqualTo("Stalled at intake");
    }

    @Test
    void a_store_that_cannot_be_read_stalls_intake_and_problems_with_single_orders_do_not() {
        causes = List.of(new Cause("stores", "problems.1", "Problems", "problem", "Stores", 9, null, List.of()));
        assertThat(headline()).isEqualTo("Everything is moving");

        causes =
                List.of(new Cause("stores", "fault.1", "The store shop is down", "store", "Stores", 1, NOW, List.of()));
        assertThat(headline()).isEqualTo("Stalled at intake");
        assertThat(stage("Intake").why()).startsWith("The store shop is down.");
    }

    @Test
    void a_broker_that_is_away_is_blamed_and_not_the_outbox_that_fills() {
        orders = orderSide(messaging("away", 0, 120_000));

        assertThat(headline()).isEqualTo("Stalled at broker");
        assertThat(stage("Broker").why()).startsWith("RabbitMQ");
        assertThat(stage("Outbox").why()).isNull();
        assertThat(stage("Outbox").facts()).contains(new Fact("Oldest", "2 min"));
    }

    @Test
    void an_old_outbox_or_a_full_broker_is_slow() {
        orders = orderSide(messaging("clear", 0, 11_000));
        assertThat(headline()).isEqualTo("Slow at outbox");

        orders = orderSide(messaging("behind", 1001, 0));
        assertThat(headline()).isEqualTo("Slow at broker");
    }

    @Test
    void late_labels_are_put_down_to_their_cause() {
        var late = List.of(new Waiting.Stage(ShipmentStatus.BOOKING, 3, false, NOW.minusSeconds(61)));
        delivery = deliverySide(late, null);
        assertThat(headline()).isEqualTo("Slow at delivery");

        causes =
                List.of(new Cause("shipments", "empty_balance", "No funds", "shipment", "Delivery", 1, NOW, List.of()));
        assertThat(headline()).isEqualTo("Stalled at carrier");
        assertThat(stage("Delivery").why()).isNull();

        delivery = deliverySide(
                late, new QueueEntry("waybill.labels", true, true, null, null, 5, null, null, null, 3, 0, 0, 0, 0));
        assertThat(stage("Delivery").why()).contains("paused");
    }

    @Test
    void parcels_that_wait_for_a_packer_are_counted_and_are_not_late() {
        var toPack = new Waiting.Stage(ShipmentStatus.PACKING, 7, false, NOW.minusSeconds(7200));
        delivery = deliverySide(List.of(toPack), null);

        assertThat(stage("Delivery").facts()).contains(new Fact("Waiting", "0"), new Fact("To pack", "7"));
        assertThat(stage("Delivery").why()).isNull();
    }

    @Test
    void an_imports_messages_are_counted_and_are_not_late() {
        orders = orderSide(new MessagingStats(
                new TransportStats("rabbitmq", "behind", 250, 0), new OutboxStats(40_000, 120_000, 30), 0));

        assertThat(headline()).isEqualTo("Everything is moving");
        assertThat(stage("Outbox").facts()).contains(new Fact("Waiting", "40,000"));
    }

    private List<Stage> stages() {
        return new Flow(orders, delivery, causes, NOW).stages();
    }

    private Stage stage(String name) {
        return stages().stream()
                .filter(stage -> stage.name().equals(name))
                .findAny()
                .orElseThrow();
    }

    private String headline() {
        return Headline.of(stages()).text();
    }

    private static MessagingStats messaging(String state, long inBroker, long oldestInOutboxMs) {
        return new MessagingStats(
                new TransportStats("rabbitmq", state, inBroker, 0),
                new OutboxStats(oldestInOutboxMs / 1000, oldestInOutboxMs, oldestInOutboxMs),
                0);
    }

    private static Optional<OrderSide> orderSide(MessagingStats messaging) {
        return Optional.of(new OrderSide(hour(), messaging, new Waiting(0, false, null)));
    }

    private static Optional<DeliverySide> deliverySide(List<Waiting.Stage> backlogs, QueueEntry labels) {
        return Optional.of(new DeliverySide(hour(), messaging("clear", 0, 0), backlogs, Optional.ofNullable(labels)));
    }

    private static Throughput hour() {
        return new Throughput(60, List.of(step(MINUTE.minusSeconds(60), 40), step(MINUTE, 10)));
    }

    private static Throughput.Step step(Instant at, long each) {
        return new Throughput.Step(at, each, each, each, each, each, 0, null, null);
    }
}
