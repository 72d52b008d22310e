package dev.waybill.delivery.slip;

import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.contracts.shipment.Item;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A parcel's items as a packer counts them. */
public final class Lines {

    private Lines() {}

    /** One for each product, in the order's order, with nothing checked. */
    public static List<BenchLine> of(List<Item> items) {
        Map<String, BenchLine> lines = new LinkedHashMap<>();
        items.forEach(item -> addTo(lines, item));
        return List.copyOf(lines.values());
    }

    static void addTo(Map<String, BenchLine> bySku, Item item) {
        BenchLine earlier = bySku.get(item.sku());
        bySku.put(
                item.sku(),
                earlier == null
                        ? new BenchLine(bySku.size() + 1, item.sku(), item.name(), item.barcode(), item.quantity(), 0)
                        : new BenchLine(
                                earlier.number(),
                                item.sku(),
                                earlier.name(),
                                earlier.barcode(),
                                earlier.quantity() + item.quantity(),
                                0));
    }
}
