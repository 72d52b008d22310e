package dev.waybill.delivery;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderSource;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.Versions;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** An order as the order service would hold it. Each snapshot is newer than the one before. */
public final class TestOrder {

    /** In Tolong Siki, which is too new in Unicode for any font that comes with Waybill or with a system. */
    public static final String UNPRINTABLE_NAME = Character.toString(0x11DB0) + Character.toString(0x11DB1);

    private final UUID id = Ids.next();
    private Address shipTo = address("Ada Example", "1 Main St");
    private List<OrderLine> lines = List.of(new OrderLine("MUG", "Mug", 2, "12.50", 350));
    private boolean express;
    private String method;
    private String note;
    private String instructions;
    private OrderSource source;
    private String currency = "USD";
    private Instant shipAfter;
    private Instant erasedAt;
    private long version;

    public static TestOrder anOrder() {
        return new TestOrder();
    }

    public static Address address(String name, String street) {
        return new Address(name, street, null, "Portland", "ME", "04101", "US");
    }

    public UUID id() {
        return id;
    }

    public TestOrder to(Address address) {
        shipTo = address;
        return this;
    }

    public TestOrder at(String street) {
        return to(address(shipTo.name(), street));
    }

    public TestOrder named(String name) {
        return to(address(name, shipTo.street1()));
    }

    /** With 2,000 lines of a product with the longest name, which is about half a megabyte. */
    public TestOrder large() {
        lines = Collections.nCopies(2000, new OrderLine("BOLT", "b".repeat(200), 1, "0.10", 1));
        return this;
    }

    public TestOrder of(OrderLine... ordered) {
        lines = List.of(ordered);
        return this;
    }

    public TestOrder by(String shippingMethod) {
        method = shippingMethod;
        return this;
    }

    public TestOrder noting(String forThePacker, String forTheDriver) {
        note = forThePacker;
        instructions = forTheDriver;
        return this;
    }

    public TestOrder fromStore(String url) {
        source = new OrderSource(Ids.next(), "1001", "1001", url + "/admin/orders/1001");
        return this;
    }

    /** As an order that was rebuilt after a restore. */
    public TestOrder withoutItsStore() {
        source = null;
        return this;
    }

    public TestOrder in(String itsCurrency) {
        currency = itsCurrency;
        return this;
    }

    public TestOrder express() {
        express = true;
        return this;
    }

    public TestOrder shipAfter(Instant time) {
        shipAfter = time;
        return this;
    }

    public OrderSnapshot accepted() {
        return snapshot(OrderStatus.ACCEPTED, null);
    }

    public OrderSnapshot cancelled() {
        return snapshot(OrderStatus.CANCEL_PENDING, null);
    }

    public OrderSnapshot erased(OrderStatus status, ShipmentSummary shipment) {
        erasedAt = Instant.now();
        return to(shipTo.erased()).snapshot(status, shipment);
    }

    /** A parcel of mugs, of which delivery has said nothing yet. */
    public static OrderShipment parcel(int sequence, int mugs, Instruction instruction) {
        return parcel(sequence, mugs, instruction, null);
    }

    public static OrderShipment parcel(int sequence, int mugs, Instruction instruction, Integer replaces) {
        ShipmentKind kind = replaces == null ? ShipmentKind.OUTBOUND : ShipmentKind.REPLACEMENT;
        return parcel(sequence, kind, mugs, instruction, replaces, null);
    }

    private static OrderShipment parcel(
            int sequence, ShipmentKind kind, int mugs, Instruction instruction, Integer replaces, Money collect) {
        return new OrderShipment(
                null,
                sequence,
                kind,
                ShipmentStatus.PENDING,
                null,
                null,
                null,
                List.of(new ParcelLine("MUG", mugs)),
                instruction,
                null,
                null,
                replaces,
                List.of(),
                0,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                collect,
                kind == ShipmentKind.RETURN);
    }

    /** The first parcel, paid for at the door. */
    public static OrderShipment collecting(int mugs, Money amount) {
        return parcel(1, ShipmentKind.OUTBOUND, mugs, Instruction.SHIP, null, amount);
    }

    public static OrderShipment comingBack(int sequence, int mugs, Instruction instruction) {
        return parcel(sequence, ShipmentKind.RETURN, mugs, instruction, null, null);
    }

    public OrderSnapshot planned(OrderShipment... parcels) {
        return snapshot(OrderStatus.ACCEPTED, null, List.of(parcels));
    }

    /** Without a plan, which means one parcel. */
    public OrderSnapshot snapshot(OrderStatus status, ShipmentSummary shipment) {
        return snapshot(status, shipment, null);
    }

    private OrderSnapshot snapshot(OrderStatus status, ShipmentSummary shipment, List<OrderShipment> plan) {
        Instant now = Instant.now();
        version = Versions.next(version, now);
        return new OrderSnapshot(
                id,
                version,
                "web-" + id.toString().substring(24),
                status,
                erasedAt == null ? new Customer("Ada Example", null, "+12025550123", false) : Customer.ERASED,
                shipTo,
                currency,
                lines,
                "25.00",
                express,
                shipAfter,
                null,
                now,
                erasedAt,
                shipment,
                false,
                List.of(),
                plan,
                method,
                note,
                instructions,
                false,
                Map.of(),
                source,
                null,
                null);
    }
}
