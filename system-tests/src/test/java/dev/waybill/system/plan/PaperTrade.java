package dev.waybill.system.plan;

import static dev.waybill.system.plan.PaperShop.SKUS;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.plan.OrderNews;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.orders.order.Amendments;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** One order's life by chance, between two sides whose messages are repeated, reversed and dropped. */
final class PaperTrade {
    private static final List<ShipmentStatus> SCANS = List.of(
            ShipmentStatus.IN_TRANSIT,
            ShipmentStatus.OUT_FOR_DELIVERY,
            ShipmentStatus.DELIVERED,
            ShipmentStatus.DELIVERED,
            ShipmentStatus.DELIVERED,
            ShipmentStatus.RETURNED,
            ShipmentStatus.LOST);

    final PaperShop shop;
    final PaperDepot depot;

    /** For each parcel that a cancel was accepted for, how long the timeline was then. */
    final Map<Integer, Integer> cancelled = new HashMap<>();

    /** What the last accepted edit asked for, and how long the timeline was then. */
    Units edited;

    int editedAt;

    private final List<OrderNews> toDelivery = new ArrayList<>();
    private final List<ShipmentSnapshot> toOrders = new ArrayList<>();
    private final Random random;
    private Instant now = Instant.parse("2030-01-01T00:00:00Z");

    PaperTrade(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        depot = new PaperDepot(random.nextBoolean(), toOrders::add);
        shop = new PaperShop(someUnits(5), someUnits(4), oneIn(6), oneIn(3), oneIn(2), now, toDelivery::add);
        edited = shop.order().planning().wanted().ordered();
    }

    void step() {
        now = now.plusSeconds(1);
        switch (random.nextInt(10)) {
            case 0, 1 -> request();
            case 2, 3 -> pass(toDelivery, news -> depot.receive(news, now));
            case 4, 5 -> pass(toOrders, report -> shop.hear(report, now));
            case 6, 7 -> anyOf(depot.shipments()).ifPresent(shipment -> depot.work(shipment, oneIn(4), now));
            case 8 -> anyOf(depot.shipments()).ifPresent(this::handle);
            default -> tick();
        }
    }

    /** From here on nothing is lost, and only the services act. Returns whether they came to rest. */
    boolean rest() {
        for (int round = 0; round < 30; round++) {
            now = now.plusSeconds(1);
            shop.fillBackorders(now);
            askIfOwed();
            // What the comparison in bulk finds.
            depot.shipments().stream()
                    .filter(shipment -> shop.order()
                                    .snapshot()
                                    .parcel(shipment.consignment().sequence())
                                    .orElseThrow()
                                    .version()
                            < shipment.version())
                    .forEach(depot::report);
            depot.shipments().forEach(shipment -> depot.work(shipment, false, now));
            if (toDelivery.isEmpty() && toOrders.isEmpty()) {
                return true;
            }
            while (!toDelivery.isEmpty()) {
                depot.receive(toDelivery.remove(0), now);
            }
            while (!toOrders.isEmpty()) {
                shop.hear(toOrders.remove(0), now);
            }
        }
        return false;
    }

    private void request() {
        int mark = shop.timeline.size();
        switch (random.nextInt(22)) {
            case 0, 1, 2, 3, 4 -> {
                Units units = oneIn(2)
                        ? someUnits(4)
                        : shop.order().planning().wanted().ordered().plus(Units.of(anySku(), 1));
                if (amend(order -> order.edit(PaperShop.linesOf(units), shop::spare))) {
                    edited = units;
                    editedAt = mark;
                }
            }
            case 5, 6, 7, 8, 9 -> amend(order -> order.split(Units.of(anySku(), 1 + random.nextInt(2)), null));
            case 10 -> {
                List<Parcel> open = shop.order().planning().settled().where(Parcel::isOpen);
                if (shop.order().status() != OrderStatus.CANCEL_PENDING && amend(Amendments::cancel)) {
                    open.forEach(parcel -> cancelled.put(parcel.sequence(), mark));
                }
            }
            case 11 -> amend(Amendments::hold);
            case 12, 13 -> amend(Amendments::release);
            case 14 -> amend(order -> order.correctAddress(PaperShop.address(random.nextInt(3))));
            case 15, 16 ->
                amend(order -> order.reship(
                        "Broken",
                        oneIn(2) ? null : 1 + random.nextInt(3),
                        oneIn(2) ? null : Units.of(anySku(), 1),
                        oneIn(3) ? PaperShop.address(9) : null,
                        shop::spare));
            case 17, 19 -> amend(order -> order.announceReturn(Units.of(anySku(), 1), "Too small", !oneIn(3)));
            case 18 ->
                anyOf(shop.order().planning().settled().where(Parcel::isReturn))
                        .ifPresent(parcel -> amend(order -> order.voidReturnLabel(parcel.sequence())));
            default ->
                anyOf(shop.order().planning().settled().where(Parcel::isReturn))
                        .ifPresent(parcel -> amend(order -> order.receiveReturn(
                                parcel.sequence(),
                                parcel.units().lines().stream()
                                        .map(line -> new ReceivedLine(line.sku(), line.quantity(), !oneIn(3)))
                                        .toList())));
        }
    }

    private void handle(Shipment shipment) {
        switch (random.nextInt(10)) {
            case 0 -> depot.takeBackTheLastScan(shipment, now);
            case 1 -> depot.shipElsewhere(shipment, now);
            case 2 -> depot.change(shipment, shipment.retried(now));
            case 3, 4 -> {
                if (shipment.status() == ShipmentStatus.LABELLED) {
                    depot.change(shipment, shipment.printed(shipment.label(), now));
                }
            }
            default -> depot.scan(shipment, anyOf(SCANS).orElseThrow(), now);
        }
    }

    private void tick() {
        if (oneIn(3)) {
            shop.receive(anySku(), 1);
        }
        shop.fillBackorders(now);
        askIfOwed();
    }

    private void askIfOwed() {
        if (shop.order().planning().awaitsAnAnswer()) {
            shop.change(order -> order.askDelivery(now));
        }
    }

    /** Takes any message, mostly a recent one. It may be lost, and it may come again. */
    private <T> void pass(List<T> queue, Consumer<T> receiver) {
        if (!queue.isEmpty()) {
            int index = oneIn(2) ? queue.size() - 1 : random.nextInt(queue.size());
            T message = oneIn(6) ? queue.get(index) : queue.remove(index);
            if (!oneIn(6)) {
                receiver.accept(message);
            }
        }
    }

    private boolean amend(Consumer<Amendments> request) {
        return shop.change(order -> request.accept(order.amend("shop", now)));
    }

    private Units someUnits(int most) {
        return Units.of(SKUS, sku -> sku, sku -> random.nextInt(most)).atLeast(Units.of(anySku(), 1));
    }

    private String anySku() {
        return anyOf(SKUS).orElseThrow();
    }

    private <T> Optional<T> anyOf(List<T> choices) {
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(random.nextInt(choices.size())));
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
