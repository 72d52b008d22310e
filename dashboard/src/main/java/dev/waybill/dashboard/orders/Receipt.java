package dev.waybill.dashboard.orders;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ReceivedLine;
import java.util.List;
import java.util.Map;

/** One line of a return, with what has come in of it. */
record Receipt(Units expected, int restocked, int writtenOff) {

    static List<Receipt> of(OrderSnapshot order, OrderShipment parcel) {
        Map<String, Integer> restocked = received(parcel, true);
        Map<String, Integer> writtenOff = received(parcel, false);
        return Units.of(order, parcel.lines()).stream()
                .map(units -> new Receipt(
                        units, restocked.getOrDefault(units.sku(), 0), writtenOff.getOrDefault(units.sku(), 0)))
                .toList();
    }

    private static Map<String, Integer> received(OrderShipment parcel, boolean restock) {
        return parcel.received().stream()
                .filter(line -> line.restock() == restock)
                .collect(toMap(ReceivedLine::sku, ReceivedLine::quantity, Integer::sum));
    }
}
