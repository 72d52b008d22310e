package dev.waybill.orders.intake;

import dev.waybill.contracts.Problem.FieldError;
import dev.waybill.orders.intake.OrderRequest.Line;
import dev.waybill.orders.order.ReservedLine;
import dev.waybill.orders.order.ReservedLine.Source;
import dev.waybill.orders.product.StockLevel;
import dev.waybill.servicekit.problem.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.http.HttpStatus;

/** The locked stock of one batch. Orders take from it in the order of their arrival, each all that it needs or nothing. */
final class Shelf {

    private final Map<String, StockLevel> levels;
    private final Set<String> lockedElsewhere;

    Shelf(Map<String, StockLevel> levels, Set<String> lockedElsewhere) {
        this.lockedElsewhere = lockedElsewhere;
        this.levels = levels;
    }

    /** Untracked products are reserved too, so that their first count takes up the open orders. */
    List<ReservedLine> take(List<Line> lines) {
        lines.stream()
                .map(Line::sku)
                .filter(lockedElsewhere::contains)
                .findAny()
                .ifPresent(sku -> {
                    throw Refusal.locked("The stock of " + sku);
                });
        requireKnown(lines);
        Map<String, StockLevel> after = new HashMap<>();
        List<FieldError> shortages = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            StockLevel level = after.getOrDefault(line.sku(), levelOf(line));
            if (level.canSpare(line.quantity())) {
                after.put(line.sku(), level.reserving(line.quantity()));
            } else {
                shortages.add(new FieldError(
                        "/lines/" + i + "/quantity",
                        "asks for " + line.quantity() + " of " + line.sku() + ", which has " + level.available()
                                + " left"));
            }
        }
        if (!shortages.isEmpty()) {
            throw Refusal.of(HttpStatus.CONFLICT, "out_of_stock", shortages);
        }
        levels.putAll(after);
        return lines.stream().map(line -> reserved(line, Source.STOCK)).toList();
    }

    /** The units are a sale's, so the shelf only supplies the products' details. */
    List<ReservedLine> takeFromSale(List<Line> lines) {
        requireKnown(lines);
        return lines.stream().map(line -> reserved(line, Source.SALE)).toList();
    }

    private void requireKnown(List<Line> lines) {
        List<FieldError> unknown = IntStream.range(0, lines.size())
                .filter(i -> !levels.containsKey(lines.get(i).sku()))
                .mapToObj(i -> new FieldError(
                        "/lines/" + i + "/sku",
                        "no product has the SKU " + lines.get(i).sku()))
                .toList();
        if (!unknown.isEmpty()) {
            throw Refusal.of(HttpStatus.UNPROCESSABLE_CONTENT, "unknown_sku", unknown);
        }
    }

    private ReservedLine reserved(Line line, Source source) {
        StockLevel product = levelOf(line);
        return new ReservedLine(
                line.sku(), product.name(), line.quantity(), line.unitPrice(), product.weightGrams(), source);
    }

    private StockLevel levelOf(Line line) {
        return Objects.requireNonNull(levels.get(line.sku()));
    }
}
