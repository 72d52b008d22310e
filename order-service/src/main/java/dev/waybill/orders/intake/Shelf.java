package dev.waybill.orders.intake;

import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.Problem.FieldError;
import dev.waybill.orders.intake.OrderRequest.Line;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.ReservedLine.Source;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.product.Sku;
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

/** The locked stock of one batch. Orders take from it in the order of their arrival, each all that it needs or nothing, unless it can wait. */
public final class Shelf {

    private final Map<String, StockLevel> levels;
    private final Set<String> lockedElsewhere;

    /** What an order got: its lines, and the units of them that it must wait for. */
    record Taken(List<ReservedLine> lines, Units missing) {}

    public Shelf(Map<String, StockLevel> levels, Set<String> lockedElsewhere) {
        this.lockedElsewhere = lockedElsewhere;
        this.levels = levels;
    }

    /** Untracked products are reserved too, so that their first count takes up the open orders. */
    Taken take(List<Line> given, boolean waitForStock) {
        List<Line> lines = asMeant(given);
        lines.stream()
                .map(Line::sku)
                .filter(lockedElsewhere::contains)
                .findAny()
                .ifPresent(sku -> {
                    throw Refusal.locked("The stock of " + sku);
                });
        requireKnown(lines);
        Map<String, StockLevel> after = new HashMap<>();
        List<ParcelLine> missing = new ArrayList<>();
        List<FieldError> shortages = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            StockLevel level = after.getOrDefault(line.sku(), levelOf(line));
            if (waitForStock || level.canSpare(line.quantity())) {
                if (!level.canSpare(line.quantity())) {
                    missing.add(new ParcelLine(line.sku(), Math.toIntExact(line.quantity() - level.spare())));
                }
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
        return new Taken(
                lines.stream().map(line -> reserved(line, Source.STOCK)).toList(), Units.of(missing));
    }

    /** The units are a sale's, so the shelf only supplies the products' details. */
    Taken takeFromSale(List<Line> lines) {
        requireKnown(lines);
        return new Taken(lines.stream().map(line -> reserved(line, Source.SALE)).toList(), Units.NONE);
    }

    /**
     * Takes nothing. A product that the order holds already keeps the name and weight that it was ordered with, and a
     * line that is unchanged keeps its total unless it gives one.
     */
    public List<ReservedLine> describe(List<Line> given, List<ReservedLine> held) {
        List<Line> lines = asMeant(given);
        requireKnown(lines);
        Map<String, ReservedLine> earlier = new HashMap<>();
        Map<Line, String> totals = new HashMap<>();
        for (ReservedLine line : held) {
            earlier.putIfAbsent(line.sku(), line);
            totals.putIfAbsent(new Line(line.sku(), line.quantity(), line.unitPrice()), line.cost());
        }
        return lines.stream()
                .map(line -> {
                    ReservedLine like = earlier.getOrDefault(line.sku(), reserved(line, Source.STOCK));
                    return new ReservedLine(
                            line.sku(),
                            like.name(),
                            line.quantity(),
                            line.unitPrice(),
                            like.weightGrams(),
                            like.source(),
                            line.total() == null ? totals.get(line) : line.total(),
                            levelOf(line).codes());
                })
                .toList();
    }

    public long spare(String sku) {
        return Objects.requireNonNull(levels.get(sku)).spare();
    }

    /** Notes that an order has reserved these, or waits for them. */
    public void claim(Units units) {
        units.skus().forEach(sku -> levels.computeIfPresent(sku, (same, level) -> level.reserving(units.count(sku))));
    }

    private List<Line> asMeant(List<Line> lines) {
        return lines.stream()
                .map(line -> new Line(
                        Sku.meantBy(line.sku(), sku -> levels.containsKey(sku) || lockedElsewhere.contains(sku)),
                        line.quantity(),
                        line.unitPrice(),
                        line.total()))
                .toList();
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
                line.sku(),
                product.name(),
                line.quantity(),
                line.unitPrice(),
                product.weightGrams(),
                source,
                line.total(),
                product.codes());
    }

    private StockLevel levelOf(Line line) {
        return Objects.requireNonNull(levels.get(line.sku()));
    }
}
