package dev.waybill.dashboard.orders;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ParcelLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** So many units of a product, under the name that their order has for it. */
record Units(String sku, String name, int quantity) {

    /** One for each SKU. A product that was taken off the order goes by its SKU. */
    static List<Units> of(OrderSnapshot order, List<ParcelLine> lines) {
        Map<String, String> names =
                order.lines().stream().collect(toMap(OrderLine::sku, OrderLine::name, (first, later) -> first));
        return bySku(lines).entrySet().stream()
                .map(line ->
                        new Units(line.getKey(), names.getOrDefault(line.getKey(), line.getKey()), line.getValue()))
                .toList();
    }

    static Map<String, Integer> bySku(List<ParcelLine> lines) {
        return lines.stream().collect(toMap(ParcelLine::sku, ParcelLine::quantity, Integer::sum, LinkedHashMap::new));
    }
}
