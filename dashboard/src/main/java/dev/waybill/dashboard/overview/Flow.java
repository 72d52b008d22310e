package dev.waybill.dashboard.overview;

import static dev.waybill.contracts.ShipmentStatus.BOOKING;
import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.OUT_FOR_DELIVERY;
import static dev.waybill.contracts.ShipmentStatus.PACKING;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.RETURNING;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.operations.MessagingStats;
import dev.waybill.contracts.operations.MessagingStats.OutboxStats;
import dev.waybill.contracts.operations.MessagingStats.TransportStats;
import dev.waybill.contracts.operations.Waiting;
import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.dashboard.attention.Cause;
import dev.waybill.dashboard.overview.Stage.Fact;
import dev.waybill.dashboard.overview.Stage.Health;
import dev.waybill.dashboard.overview.Throughput.Step;
import dev.waybill.dashboard.page.Show;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges each stage of the way of an order from what the services say. A side is empty while its service is down. */
record Flow(Optional<OrderSide> orders, Optional<DeliverySide> delivery, List<Cause> causes, Instant now) {

    private static final Duration OUTBOX_IS_LATE = Duration.ofSeconds(10);
    private static final Duration LABEL_IS_LATE = Duration.ofMinutes(1);
    private static final long BROKER_IS_FULL = 1000;
    private static final Set<String> CARRIER_FAULTS = Set.of("empty_balance", "refused_key", "carrier_unavailable");
    private static final String NOT_KNOWN = "–";

    private record Verdict(Health health, @Nullable String why) {

        static final Verdict FINE = new Verdict(Health.FINE, null);
        static final Verdict UNKNOWN = new Verdict(Health.UNKNOWN, null);

        Stage of(String name, String icon, Optional<Long> perMinute, String verb, List<Fact> facts) {
            return new Stage(name, icon, health, perMinute.orElse(null), verb, facts, why);
        }
    }

    public List<Stage> stages() {
        var placed = orders.map(side -> side.hour().lastMinute(Step::placed, now));
        var received = deliveryRate(Step::received);
        // No count is kept of what the outbox sends. It is what comes in while it keeps up, and else what arrives.
        boolean behind = orders.filter(side -> side.messaging().outbox().oldestAgeMs() > OUTBOX_IS_LATE.toMillis())
                .isPresent();
        var published = behind ? received : placed;
        return List.of(
                intake().of("Intake", "imports", placed, "placed", backlog("On hold", orders.map(OrderSide::holds))),
                outbox().of(
                                "Outbox",
                                "webhooks",
                                published,
                                "published",
                                backlog("Waiting", orders.map(this::inOutbox))),
                broker(received.orElse(0L))
                        .of("Broker", "queues", received, "received", backlog("Waiting", inBroker())),
                labelling().of("Delivery", "labels", deliveryRate(Step::labelled), "labelled", unlabelled()),
                carrier()
                        .of(
                                "Carrier",
                                "carrier",
                                deliveryRate(Step::shipped),
                                "shipped",
                                backlog(
                                        "Parcels",
                                        delivery.map(side ->
                                                side.waiting(LABELLED, IN_TRANSIT, OUT_FOR_DELIVERY, RETURNING)))),
                (delivery.isPresent() ? Verdict.FINE : Verdict.UNKNOWN)
                        .of(
                                "Done",
                                "done",
                                deliveryRate(Step::delivered),
                                "delivered",
                                List.of(lastHour("Last hour", Step::delivered), lastHour("Returned", Step::returned))));
    }

    private Verdict intake() {
        if (orders.isEmpty()) {
            return stalled("No order can be placed until the order service is back.");
        }
        String faults = causes.stream()
                .filter(cause -> cause.source().equals("stores") && cause.noun().equals("store"))
                .map(cause -> cause.title() + ". ")
                .collect(joining());
        return faults.isEmpty() ? Verdict.FINE : stalled(faults + "Orders and tracking catch up afterwards.");
    }

    private Verdict outbox() {
        if (orders.isEmpty()) {
            return Verdict.UNKNOWN;
        }
        MessagingStats messaging = orders.get().messaging();
        return isLate(messaging.outbox()) && !messaging.transport().away()
                ? slow("The oldest message has waited "
                        + Show.span(messaging.outbox().oldestLiveAgeMs()) + " to be published. None is lost.")
                : Verdict.FINE;
    }

    private Verdict broker(long receivedPerMinute) {
        Optional<TransportStats> away =
                transports().filter(TransportStats::away).findFirst();
        if (away.isPresent()) {
            String broker = away.get().kind().equals("rabbitmq") ? "RabbitMQ" : "The queue table";
            return stalled(broker
                    + " is out of reach or takes no messages. Orders are still accepted, and wait in the outbox.");
        }
        if (transports().findAny().isEmpty()) {
            return Verdict.UNKNOWN;
        }
        long waiting = inBroker().map(Waiting::count).orElse(0L);
        if (delivery.isPresent() && orders.isPresent() && waiting > Math.max(BROKER_IS_FULL, receivedPerMinute)) {
            return slow(
                    Show.count(waiting, "message") + " wait for their receiver, more than it took in the last minute.");
        }
        return delivery.filter(side -> isLate(side.messaging().outbox())).isPresent()
                ? slow("News of shipments waits in the delivery service's outbox, so orders show an older status.")
                : Verdict.FINE;
    }

    private Verdict labelling() {
        if (delivery.isEmpty()) {
            return stalled("Orders wait for the delivery service, and get their labels when it is back.");
        }
        if (delivery.get().labelQueue().filter(QueueEntry::paused).isPresent()) {
            return stalled("No label is bought while the queue waybill.labels is paused. Resume it under Queues.");
        }
        Instant oldest = delivery.get().waiting(BOOKING).oldestAt();
        return oldest != null
                        && oldest.plus(LABEL_IS_LATE).isBefore(now)
                        && carrier().health() == Health.FINE
                ? slow("A shipment has waited " + age(oldest) + " for its label. See the queue waybill.labels.")
                : Verdict.FINE;
    }

    private Verdict carrier() {
        if (delivery.isEmpty()) {
            return Verdict.UNKNOWN;
        }
        return causes.stream()
                .filter(cause -> cause.source().equals("shipments") && CARRIER_FAULTS.contains(cause.key()))
                .map(cause -> stalled(cause.title() + ". Labels are bought as soon as that changes."))
                .findFirst()
                .or(() -> delivery.get().labelQueue().flatMap(this::hold))
                .orElse(Verdict.FINE);
    }

    private Optional<Verdict> hold(QueueEntry queue) {
        if (queue.holdReason() == null || queue.heldUntil() == null) {
            return Optional.empty();
        }
        long millis = Math.max(0, Duration.between(now, queue.heldUntil()).toMillis());
        return Optional.of(
                slow(Show.sentence(queue.holdReason()) + " Labels are tried again in " + Show.span(millis) + "."));
    }

    /** Parcels that wait for a packer are counted apart, since their wait is no fault of the service. */
    private List<Fact> unlabelled() {
        var toPack = delivery.map(side -> side.waiting(PACKING)).filter(waiting -> waiting.count() > 0);
        List<Fact> facts = new ArrayList<>(backlog("Waiting", delivery.map(side -> side.waiting(PENDING, BOOKING))));
        if (toPack.isPresent()) {
            facts.add(backlog("To pack", toPack).get(0));
        }
        return facts;
    }

    private Stream<TransportStats> transports() {
        return Stream.concat(orders.map(OrderSide::messaging).stream(), delivery.map(DeliverySide::messaging).stream())
                .map(MessagingStats::transport);
    }

    private Waiting inOutbox(OrderSide side) {
        OutboxStats outbox = side.messaging().outbox();
        return new Waiting(outbox.depth(), false, now.minusMillis(outbox.oldestAgeMs()));
    }

    /** In both directions. A broker does not tell how old its messages are. */
    private Optional<Waiting> inBroker() {
        return transports()
                .filter(transport -> !transport.away())
                .findFirst()
                .map(transport -> new Waiting(transport.outgoing() + transport.incoming(), false, null));
    }

    private Optional<Long> deliveryRate(ToLongFunction<Step> count) {
        return delivery.map(side -> side.hour().lastMinute(count, now));
    }

    private Fact lastHour(String name, ToLongFunction<Step> count) {
        return new Fact(
                name,
                delivery.map(side -> Show.number(side.hour().total(count))).orElse(NOT_KNOWN));
    }

    private List<Fact> backlog(String name, Optional<Waiting> backlog) {
        var count = backlog.map(waiting -> Show.number(waiting.count()) + (waiting.capped() ? "+" : ""));
        var oldest = backlog.filter(waiting -> waiting.count() > 0)
                .map(Waiting::oldestAt)
                .filter(now::isAfter)
                .map(this::age);
        return List.of(new Fact(name, count.orElse(NOT_KNOWN)), new Fact("Oldest", oldest.orElse(NOT_KNOWN)));
    }

    private String age(Instant since) {
        return Show.span(Duration.between(since, now).toMillis());
    }

    private static boolean isLate(OutboxStats outbox) {
        return outbox.oldestLiveAgeMs() > OUTBOX_IS_LATE.toMillis();
    }

    private static Verdict slow(String why) {
        return new Verdict(Health.SLOW, why);
    }

    private static Verdict stalled(String why) {
        return new Verdict(Health.STALLED, why);
    }
}
