package dev.waybill.orders.store.follow;

import static java.util.stream.Collectors.toSet;

import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Units;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which products a store has changed on an order, and the lines that follow from it. */
final class LineChanges {

    private LineChanges() {}

    /** A new price alone does not undo a quantity that was corrected here. */
    static Set<String> products(Plan plan, Seen before, Seen now) {
        Units was = before.units();
        Units is = now.units();
        Units ours = plan.ordered();
        Map<String, BigDecimal> costWas = before.costs();
        Map<String, BigDecimal> costIs = now.costs();
        return was.plus(is).skus().stream()
                .filter(sku -> was.count(sku) != is.count(sku)
                        || (ours.count(sku) == is.count(sku)
                                && costWas.getOrDefault(sku, BigDecimal.ZERO)
                                                .compareTo(costIs.getOrDefault(sku, BigDecimal.ZERO))
                                        != 0))
                .collect(toSet());
    }

    /** The order's lines, with the store's for these products. A product keeps its lines if fewer are asked than have left. */
    static List<OrderRequest.Line> lines(Plan plan, Set<String> changed, Asked now) {
        Units theirs = now.seen().units();
        Units left = plan.left();
        Map<String, List<OrderRequest.Line>> bySku = new LinkedHashMap<>();
        for (ReservedLine line : plan.lines()) {
            List<OrderRequest.Line> ofProduct = bySku.computeIfAbsent(line.sku(), sku -> new ArrayList<>());
            if (!changed.contains(line.sku())) {
                ofProduct.add(new OrderRequest.Line(line.sku(), line.quantity(), line.unitPrice(), line.cost()));
            } else if (ofProduct.isEmpty() && left.count(line.sku()) > theirs.count(line.sku())) {
                ofProduct.add(
                        new OrderRequest.Line(line.sku(), Math.toIntExact(left.count(line.sku())), line.unitPrice()));
            }
        }
        now.toShip().stream()
                .filter(line -> changed.contains(line.sku()) && left.count(line.sku()) <= theirs.count(line.sku()))
                .forEach(line -> bySku.computeIfAbsent(line.sku(), sku -> new ArrayList<>())
                        .add(line));
        return bySku.values().stream().flatMap(List::stream).toList();
    }
}
