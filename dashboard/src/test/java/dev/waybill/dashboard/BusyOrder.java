package dev.waybill.dashboard;

import static dev.waybill.contracts.ShipmentKind.OUTBOUND;
import static dev.waybill.contracts.ShipmentKind.REPLACEMENT;
import static dev.waybill.contracts.ShipmentKind.RETURN;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.contracts.shipment.ScanView;
import dev.waybill.contracts.shipment.ShipmentView;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * An order to which everything has happened. Parcel 1 arrived, 2 is lost, 3 waits for stock, 4 replaces a part of 1,
 * and 5 is a return.
 */
final class BusyOrder {

    static final String MARKUP = "<i id=x>\"'&amp;${7*7}";
    static final UUID ID = new UUID(7, 7);
    static final String PATH = "/orders/" + ID;
    static final Instant START = Instant.parse("2026-03-02T09:00:00Z");
    static final Address HOME = new Address("Ada " + MARKUP, "1 Main St", null, "Portland", "ME", "04101", "US");
    static final List<OrderLine> LINES = List.of(
            new OrderLine("MUG", "Mug " + MARKUP, 4, "12.50", 300),
            new OrderLine("TEA", "Black tea", 3, "8.00", 500),
            new OrderLine("POT", "Teapot", 3, "30.00", 900));

    static final ShipmentView ARRIVED = shipment(1, OUTBOUND, ShipmentStatus.DELIVERED, null, Action.TAKE_BACK_SCAN);
    static final ShipmentView LOST =
            shipment(2, OUTBOUND, ShipmentStatus.LOST, Cause.LOST, Action.REPLACE, Action.RETRY);
    static final ShipmentView LABELLED =
            shipment(4, REPLACEMENT, ShipmentStatus.LABELLED, null, Action.PRINT, Action.SHIP_ELSEWHERE);

    private BusyOrder() {}

    static void playOn(StandIn services) {
        services.answer("GET " + PATH, with(LINES))
                .answer(
                        "GET " + PATH + "/options",
                        options(
                                false,
                                Option.CANCEL,
                                Option.HOLD,
                                Option.CORRECT_ADDRESS,
                                Option.EDIT,
                                Option.SPLIT,
                                Option.RESHIP,
                                Option.RETURN,
                                Option.RECEIVE))
                .answer(
                        "GET " + PATH + "/timeline",
                        List.of(
                                event(0, "backordered"),
                                event(1, "split"),
                                event(11, "parcel_delivered"),
                                event(30, "edit_failed")))
                .answer("GET /orders", List.of(with(LINES)))
                .answer("GET /products", List.of())
                .answer("GET /shipments", List.of(LABELLED, LOST, ARRIVED))
                .answer(
                        "GET " + path(ARRIVED) + "/timeline",
                        List.of(event(10, "delivered"), event(25, "scan_not_applied")))
                .answer("GET " + path(LOST) + "/timeline", List.of(event(20, "lost")))
                .answer("GET " + path(LABELLED) + "/timeline", List.of(event(40, "labelled")));
    }

    static String path(ShipmentView shipment) {
        return "/shipments/" + shipment.id();
    }

    static OrderSnapshot with(List<OrderLine> lines) {
        var waiting = new OrderShipment(
                null,
                3,
                OUTBOUND,
                ShipmentStatus.PENDING,
                null,
                null,
                null,
                List.of(units("TEA", 1), units("POT", 3)),
                Instruction.DRAFT,
                Instant.parse("2099-01-15T09:00:00Z"),
                null,
                null,
                List.of(),
                0,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                null,
                false);
        var comingBack = new OrderShipment(
                null,
                5,
                RETURN,
                ShipmentStatus.RETURNING,
                null,
                null,
                null,
                List.of(units("MUG", 2)),
                Instruction.DRAFT,
                null,
                null,
                null,
                List.of(new ReceivedLine("MUG", 1, false)),
                0,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                null,
                false);
        var parcels = List.of(
                planned(ARRIVED, units("MUG", 4)),
                planned(LOST, units("TEA", 2)),
                waiting,
                planned(LABELLED, units("MUG", 1)),
                comingBack);
        return new OrderSnapshot(
                ID,
                9,
                "1042",
                OrderStatus.PARTLY_SHIPPED,
                new Customer(MARKUP, "ada@example.com", null, false),
                HOME,
                "USD",
                lines,
                "164.00",
                false,
                null,
                null,
                START,
                null,
                null,
                true,
                List.of(units("POT", 2)),
                parcels,
                null,
                null,
                null,
                false,
                Map.of(),
                null,
                null,
                null);
    }

    static OrderOptions options(boolean settling, Option... actions) {
        return new OrderOptions(
                List.of(actions),
                List.of(units("MUG", 4), units("TEA", 2)),
                List.of(units("TEA", 1), units("POT", 3)),
                List.of(new OrderOptions.Replaceable(2, List.of(units("TEA", 2)))),
                List.of(units("MUG", 2)),
                settling,
                settling);
    }

    private static ParcelLine units(String sku, int quantity) {
        return new ParcelLine(sku, quantity);
    }

    private static Map<String, Object> event(int minute, String event) {
        String detail = event.startsWith("scan_") ? "in_transit" : MARKUP;
        return Map.of("at", START.plusSeconds(60L * minute), "event", event, "detail", detail, "actor", "sam");
    }

    private static OrderShipment planned(ShipmentView known, ParcelLine line) {
        boolean replaces = known.kind() == REPLACEMENT;
        return new OrderShipment(
                known.id(),
                known.sequence(),
                known.kind(),
                known.status(),
                known.attention(),
                known.carrier(),
                known.trackingCode(),
                List.of(line),
                Instruction.SHIP,
                null,
                replaces ? HOME : null,
                replaces ? 1 : null,
                List.of(),
                1,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                null,
                false);
    }

    private static ShipmentView shipment(
            int sequence, ShipmentKind kind, ShipmentStatus status, Cause cause, Action... actions) {
        List<ScanView> scans = status != ShipmentStatus.DELIVERED
                ? List.of()
                : List.of(
                        new ScanView(
                                new UUID(2, 1),
                                status,
                                START.plusSeconds(600),
                                null,
                                null,
                                null,
                                "sam " + MARKUP,
                                false,
                                true),
                        new ScanView(
                                new UUID(2, 2),
                                ShipmentStatus.IN_TRANSIT,
                                START.plusSeconds(1500),
                                null,
                                null,
                                null,
                                null,
                                false,
                                false));
        return new ShipmentView(
                new UUID(1, sequence),
                ID,
                sequence,
                kind,
                "1042",
                status,
                cause == null ? null : cause.title() + ". " + MARKUP,
                cause,
                List.of(actions),
                "USPS",
                "940010000" + sequence,
                START,
                HOME,
                false,
                null,
                800,
                List.of(new Item("MUG", MARKUP, 1, null)),
                scans,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                null);
    }
}
