package dev.waybill.dashboard.orders;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentKind;
import java.util.Map;

/** The units that a backordered order has, and that wait only because others in their parcel are missing. */
final class InStock {

    private InStock() {}

    static Map<String, Integer> of(OrderSnapshot order, OrderOptions options) {
        if (order.backordered().isEmpty()) {
            return Map.of();
        }
        Map<String, Integer> units = Units.bySku(order.shipments().stream()
                .filter(parcel -> parcel.kind() == ShipmentKind.OUTBOUND && parcel.instruction() != Instruction.SHIP)
                .filter(parcel -> new Parcel(order, options, parcel, null).atTheShop())
                .flatMap(parcel -> parcel.lines().stream())
                .toList());
        order.backordered().forEach(missing -> units.merge(missing.sku(), -missing.quantity(), Integer::sum));
        units.values().removeIf(quantity -> quantity <= 0);
        return units;
    }
}
