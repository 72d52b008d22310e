package dev.waybill.delivery.customs;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.contracts.shipping.CustomsRequest;
import dev.waybill.delivery.handling.CustomsEntries;
import dev.waybill.delivery.handling.Goods;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is told to customs about a parcel, from its order and from what a person has filled in.
 *
 * @param exportCode the export filing's number or exemption; null if one is needed and nobody has given it
 */
public record Declaration(
        String currency, List<Line> lines, @Nullable String exportCode) {

    /** Above this many dollars for one tariff number, an export from the US has to be filed, unless it goes to Canada. */
    private static final BigDecimal FILED_ABOVE = BigDecimal.valueOf(2500);

    /** More than a unit of any currency is worth. The dearest, the Kuwaiti dinar, is about 3.25. */
    private static final BigDecimal MOST_DOLLARS_A_UNIT = BigDecimal.valueOf(4);

    private static final int MOST_NAMED = 5;

    /**
     * One product. What is not known is null.
     *
     * @param unitGrams of one unit
     * @param value of all its units
     */
    public record Line(
            String sku,
            String name,
            long quantity,
            @Nullable String hsCode,
            @Nullable String originCountry,
            @Nullable Integer unitGrams,
            @Nullable BigDecimal value) {

        public long grams() {
            return quantity * requireNonNullElse(unitGrams, 0);
        }

        public List<Fact> missing() {
            return Stream.of(Fact.values())
                    .filter(fact -> fact.isMissingIn(this))
                    .toList();
        }
    }

    public static Declaration of(Shipment shipment, @Nullable Address from) {
        Goods goods = requireNonNullElse(shipment.consignment().contents().goods(), new Goods("USD", List.of()));
        CustomsEntries entered = shipment.handling().customs();
        Map<String, List<Goods.Line>> ordered = goods.lines().stream().collect(groupingBy(Goods.Line::sku));
        List<Line> lines = shipment.consignment().items().stream()
                .collect(groupingBy(Item::sku, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(items -> asOrdered(items, ordered.getOrDefault(items.get(0).sku(), List.of())))
                .map(line -> amended(line, entered.bySku().get(line.sku())))
                .toList();
        String code = entered.exportCode() != null
                ? entered.exportCode()
                : exemption(shipment.consignment(), from, lines, goods.currency());
        return new Declaration(goods.currency(), lines, code);
    }

    public boolean isComplete() {
        return exportCode != null
                && lines.stream().allMatch(line -> line.missing().isEmpty());
    }

    /** As in {@code MUG has no tariff code, weight}. */
    public String gaps() {
        List<String> gaps = lines.stream()
                .filter(line -> !line.missing().isEmpty())
                .map(line -> line.sku() + " has no "
                        + line.missing().stream().map(Fact::words).collect(joining(", ")))
                .collect(Collectors.toCollection(ArrayList::new));
        if (exportCode == null) {
            gaps.add(
                    0,
                    currency.equals("USD")
                            ? "goods of this value need the number of their export filing"
                            : "the goods may be worth over 2,500 USD, and need the number of their export filing or its exemption");
        }
        String more = gaps.size() > MOST_NAMED ? "; and " + (gaps.size() - MOST_NAMED) + " more" : "";
        return gaps.stream().limit(MOST_NAMED).collect(joining("; ")) + more;
    }

    private static Line asOrdered(List<Item> items, List<Goods.Line> ordered) {
        Item first = items.get(0);
        long quantity = items.stream().mapToLong(Item::quantity).sum();
        if (ordered.isEmpty()) {
            return new Line(first.sku(), first.name(), quantity, null, null, null, null);
        }
        Goods.Line newest = ordered.get(ordered.size() - 1);
        BigDecimal value =
                ordered.stream().map(line -> new BigDecimal(line.value())).reduce(BigDecimal.ZERO, BigDecimal::add);
        return new Line(
                first.sku(),
                first.name(),
                quantity,
                newest.hsCode(),
                newest.originCountry(),
                newest.weightGrams() > 0 ? newest.weightGrams() : null,
                value.signum() > 0 ? value : null);
    }

    private static Line amended(Line line, CustomsRequest.@Nullable Entry entry) {
        if (entry == null) {
            return line;
        }
        return new Line(
                line.sku(),
                line.name(),
                line.quantity(),
                entry.hsCode() == null ? line.hsCode() : entry.hsCode(),
                entry.originCountry() == null ? line.originCountry() : entry.originCountry(),
                entry.weightGrams() == null ? line.unitGrams() : entry.weightGrams(),
                entry.unitValue() == null
                        ? line.value()
                        : new BigDecimal(entry.unitValue()).multiply(BigDecimal.valueOf(line.quantity())));
    }

    /** No rate of exchange is known, so in another currency an exemption is claimed only where it holds at any. */
    private static @Nullable String exemption(
            Consignment parcel, @Nullable Address from, List<Line> lines, String currency) {
        boolean leavesTheUs = from != null && from.country().equals("US") && !parcel.isReturn();
        String to = parcel.shipTo().country();
        if (leavesTheUs && to.equals("CA")) {
            return "NOEEI 30.36";
        }
        Map<String, BigDecimal> byTariff = new HashMap<>();
        lines.forEach(line -> byTariff.merge(
                line.hsCode() == null ? line.sku() : line.hsCode().replaceAll("\\D", ""),
                requireNonNullElse(line.value(), BigDecimal.ZERO),
                BigDecimal::add));
        BigDecimal dollars = currency.equals("USD") ? BigDecimal.ONE : MOST_DOLLARS_A_UNIT;
        boolean filed = leavesTheUs
                && !to.equals("US")
                && byTariff.values().stream()
                        .anyMatch(value -> value.multiply(dollars).compareTo(FILED_ABOVE) > 0);
        return filed ? null : "NOEEI 30.37(a)";
    }
}
