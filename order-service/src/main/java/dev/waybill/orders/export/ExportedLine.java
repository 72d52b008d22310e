package dev.waybill.orders.export;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A line of an order, and where its units are.
 *
 * @param parcels those that carry its product to the customer, by sequence
 * @param shipped the units that have left, not counting replacements
 * @param returned the units that are back, whether the customer sent them or they could not be delivered
 */
record ExportedLine(OrderLine ordered, List<OrderShipment> parcels, long shipped, long backordered, long returned) {

    /** Parcels count products, not lines. So lines that share a product are filled in turn, and the last gets what is left. */
    static List<ExportedLine> allOf(OrderSnapshot order) {
        Map<String, Product> products = new HashMap<>();
        Function<String, Product> of = sku -> products.computeIfAbsent(sku, absent -> new Product());
        order.lines().forEach(line -> of.apply(line.sku()).lines++);
        order.backordered().forEach(line -> of.apply(line.sku()).backordered += line.quantity());
        for (OrderShipment parcel : order.shipments()) {
            if (parcel.kind() == ShipmentKind.RETURN) {
                parcel.received().forEach(line -> of.apply(line.sku()).returned += line.quantity());
            } else if (parcel.status() != ShipmentStatus.VOIDED) {
                parcel.lines().forEach(line -> of.apply(line.sku()).add(parcel, line.quantity()));
            }
        }
        List<ExportedLine> lines = new ArrayList<>();
        order.lines().forEach(line -> lines.add(of.apply(line.sku()).take(line)));
        return lines;
    }

    /** What is left to share out among a product's lines. */
    private static final class Product {
        private final Map<Integer, OrderShipment> parcels = new LinkedHashMap<>();
        private int lines;
        private long shipped;
        private long backordered;
        private long returned;

        void add(OrderShipment parcel, int units) {
            parcels.put(parcel.sequence(), parcel);
            if (parcel.kind() == ShipmentKind.OUTBOUND && parcel.status().hasLeft()) {
                shipped += units;
            }
            if (parcel.status() == ShipmentStatus.RETURNED) {
                returned += units;
            }
        }

        ExportedLine take(OrderLine ordered) {
            lines--;
            long room = lines == 0 ? Long.MAX_VALUE : ordered.quantity();
            long left = Math.min(shipped, room);
            var line = new ExportedLine(
                    ordered,
                    List.copyOf(parcels.values()),
                    left,
                    Math.min(backordered, room - left),
                    Math.min(returned, room));
            shipped -= line.shipped();
            backordered -= line.backordered();
            returned -= line.returned();
            return line;
        }
    }
}
