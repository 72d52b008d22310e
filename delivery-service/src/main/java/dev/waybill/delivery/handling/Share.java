package dev.waybill.delivery.handling;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Divides an order's lines among its parcels. */
public final class Share {

    private Share() {}

    /**
     * The parcel's share of the order's lines, in their order. Units beyond those go with the product's last line. A
     * replacement or a return may hold a product that has since been taken off the order, and only its SKU is known.
     */
    public static List<OrderLine> of(OrderSnapshot order, OrderShipment parcel) {
        Map<String, Integer> left = new HashMap<>();
        parcel.lines().forEach(line -> left.merge(line.sku(), line.quantity(), Integer::sum));
        Map<String, Integer> last = new HashMap<>();
        IntStream.range(0, order.lines().size())
                .forEach(i -> last.put(order.lines().get(i).sku(), i));
        List<OrderLine> share = new ArrayList<>();
        for (int i = 0; i < order.lines().size(); i++) {
            OrderLine line = order.lines().get(i);
            int wanted = left.getOrDefault(line.sku(), 0);
            int taken = Objects.equals(last.get(line.sku()), i) ? wanted : Math.min(wanted, line.quantity());
            if (taken > 0) {
                left.put(line.sku(), wanted - taken);
                share.add(taken == line.quantity() ? line : partOf(line, taken));
            }
        }
        parcel.lines().stream()
                .filter(line -> !last.containsKey(line.sku()))
                .forEach(line -> share.add(
                        new OrderLine(line.sku(), line.sku(), line.quantity(), "0", 0, "0", null, null, null)));
        return share;
    }

    /** A discount is shared by the units, to the precision of the line's total. */
    private static OrderLine partOf(OrderLine line, int units) {
        BigDecimal total = new BigDecimal(line.total());
        BigDecimal part = total.multiply(BigDecimal.valueOf(units))
                .divide(BigDecimal.valueOf(line.quantity()), total.scale(), RoundingMode.HALF_UP);
        return new OrderLine(
                line.sku(),
                line.name(),
                units,
                line.unitPrice(),
                line.weightGrams(),
                part.toPlainString(),
                line.hsCode(),
                line.originCountry(),
                line.barcode());
    }
}
