package dev.waybill.orders.amend;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.servicekit.audit.Changes;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;

/** What an amendment did to an order, for the audit log. */
final class OrderChanges {

    private OrderChanges() {}

    static Changes<?> between(OrderSnapshot before, OrderSnapshot after) {
        Seen was = Seen.of(before);
        Seen is = Seen.of(after);
        Changes<Seen> changes = Changes.between(was, is)
                .of("Status", seen -> seen.order().status())
                .of("Total", seen -> seen.order().total() + " " + seen.order().currency())
                .personal("Address", seen -> textOf(seen.order().shipTo()))
                .personal("Recipient's phone", seen -> seen.order().shipTo().phone());
        var subjects = new TreeSet<>(was.units().keySet());
        subjects.addAll(is.units().keySet());
        subjects.forEach(what -> changes.of(what, seen -> seen.units().get(what)));
        return changes;
    }

    /** The units are by what they are of: a product in the order, or a parcel after the first. */
    private record Seen(OrderSnapshot order, Map<String, Object> units) {

        static Seen of(OrderSnapshot order) {
            Map<String, Object> units = new HashMap<>(order.lines().stream()
                    .collect(groupingBy(line -> "Units of " + line.sku(), summingInt(OrderLine::quantity))));
            for (OrderShipment parcel : order.shipments()) {
                String name = (parcel.kind() == ShipmentKind.RETURN ? "Return " : "Parcel ") + parcel.sequence();
                if (parcel.sequence() > 1) {
                    units.put(
                            name,
                            parcel.lines().stream()
                                    .map(line -> line.quantity() + " × " + line.sku())
                                    .toList());
                }
                units.put(
                        name + ", received",
                        parcel.received().stream()
                                .map(line -> line.quantity() + " × " + line.sku())
                                .toList());
            }
            return new Seen(order, units);
        }
    }

    private static String textOf(Address address) {
        return String.join(", ", AddressFormat.linesOf(address));
    }
}
