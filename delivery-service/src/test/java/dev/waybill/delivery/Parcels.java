package dev.waybill.delivery;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import java.util.UUID;

/** Named fixtures for the rules, which need no server. */
public final class Parcels {

    public static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    public static final Address SHOP =
            new Address("Harbour Goods", "12 Wharf Road", null, "Boston", "MA", "02110", "US", null, "+16175550100");
    public static final Address YORK = new Address("Ada", "1 High St", null, "York", null, "YO1 7HH", "GB");
    public static final Box SMALL = new Box("Small", 20, 15, 10, 100);
    public static final OrderLine CODED_MUGS =
            new OrderLine("MUG", "Mug", 2, "12.50", 350, "25.00", "6912.00", "PT", "5601234567890");
    public static final OrderLine UNWEIGHED_CARD = new OrderLine("CARD", "Card", 1, "2.00", 0);

    private Parcels() {}

    /** The order's first parcel, before anybody has taken it up. */
    public static Shipment of(TestOrder order) {
        return Shipment.open(new UUID(0, 1), consignment(order.accepted()), START);
    }

    public static Consignment consignment(OrderSnapshot order) {
        return Consignment.of(order, order.shipments().get(0), START, null);
    }

    public static Money usd(String amount) {
        return new Money(amount, "USD");
    }
}
