package dev.waybill.drill;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the APIs and the carrier's ledger show once everything is healed. */
record Findings(
        List<Order> orders,
        List<Shipment> shipments,
        List<Label> labels,
        List<Stock> stock,
        long saleQuantity,
        List<String> setAside) {

    /** The timeline is read only for orders that were cancelled or corrected. */
    record Order(
            String id, String customer, String status, String street, Map<String, Long> units, List<String> timeline) {}

    record Shipment(String orderId, String status, String street, String trackingCode, String attention) {}

    record Label(String orderId, String trackingCode, boolean refunded) {}

    record Stock(String sku, long initial, long onHand, long reserved) {}

    String summary() {
        var statuses = orders.stream().collect(groupingBy(Order::status, TreeMap::new, Collectors.counting()));
        return "Orders: %s. Labels: %d bought, %d refunded. From the sale: %d orders."
                .formatted(
                        statuses,
                        labels.size(),
                        labels.stream().filter(Label::refunded).count(),
                        orders.stream()
                                .filter(order -> order.units().containsKey(Catalogue.SALE_SKU))
                                .count());
    }
}
