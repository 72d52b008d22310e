package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.store.Line;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Units;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A fulfillment order: the lines that one location sends in one way. */
record Work(long id, Sale sale, List<Line> lines) {

    private static final int PER_ORDER = 10;
    private static final List<Units.Location> LOCATIONS = List.of(Units.Location.values());

    static List<Work> of(Sale sale) {
        return sale.lines().stream()
                .collect(Collectors.groupingBy(
                        line -> sale.id() * PER_ORDER
                                + LOCATIONS.indexOf(line.location()) * 2L
                                + (line.ships() ? 0 : 1),
                        TreeMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new Work(group.getKey(), sale, group.getValue()))
                .toList();
    }

    static long saleOf(long id) {
        return id / PER_ORDER;
    }

    Units.Location location() {
        return lines.get(0).location();
    }

    boolean byThirdParty() {
        return location() == Units.Location.THIRD_PARTY;
    }

    String status() {
        if (lines.stream().allMatch(line -> sale.remaining(line) == 0)) {
            return "CLOSED";
        }
        if (sale.status() == Sale.Status.ON_HOLD) {
            return "ON_HOLD";
        }
        return lines.stream().anyMatch(line -> sale.trail().fulfilled(line) > 0) ? "IN_PROGRESS" : "OPEN";
    }

    String method() {
        if (!lines.get(0).ships()) {
            return "NONE";
        }
        return sale.has(NewOrder.Trait.PICK_UP) ? "PICK_UP" : "SHIPPING";
    }

    List<String> actions() {
        return switch (status()) {
            case "CLOSED" -> List.of();
            case "ON_HOLD" -> List.of("RELEASE_HOLD");
            default -> List.of(byThirdParty() ? "REQUEST_FULFILLMENT" : "CREATE_FULFILLMENT");
        };
    }
}
