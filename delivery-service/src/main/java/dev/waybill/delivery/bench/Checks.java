package dev.waybill.delivery.bench;

import dev.waybill.contracts.bench.BenchLine;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.slip.Lines;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a packer has put into one box.
 *
 * @param plan tells which request of the order it was filled for
 * @param units by SKU
 * @param stray what went in and does not belong there; nothing more counts until it is out
 */
record Checks(
        String plan, Map<String, Long> units, @Nullable String stray) {

    private static final Pattern GTIN = Pattern.compile("\\d{8}|\\d{12,14}");

    static Checks none(Consignment asked) {
        return new Checks(asked.fingerprint() + asked.askedAt(), Map.of(), null);
    }

    /** After a change, or a hold during which the box may have been emptied, nothing counts as checked. */
    Checks standingFor(Consignment asked) {
        Checks none = none(asked);
        return plan.equals(none.plan) ? this : none;
    }

    List<BenchLine> linesOf(Consignment asked) {
        return Lines.of(asked.items()).stream()
                .map(line -> new BenchLine(
                        line.number(),
                        line.sku(),
                        line.name(),
                        line.barcode(),
                        line.quantity(),
                        units.getOrDefault(line.sku(), 0L)))
                .toList();
    }

    /** Where products share a code, the first that still lacks units takes them. */
    Checks scanning(String code, int quantity, Consignment asked) {
        List<BenchLine> lines = linesOf(asked);
        List<BenchLine> exact = lines.stream().filter(line -> bears(line, code)).toList();
        List<BenchLine> meant = exact.isEmpty()
                ? lines.stream()
                        .filter(line -> line.sku().equalsIgnoreCase(code))
                        .toList()
                : exact;
        if (meant.isEmpty()) {
            return new Checks(plan, units, code + " does not belong in this parcel.");
        }
        return adding(
                meant.stream().filter(line -> line.lacking() > 0).findFirst().orElse(meant.get(0)), quantity);
    }

    /** More units than the line lacks count not at all. */
    Checks adding(BenchLine line, int quantity) {
        if (quantity > line.lacking()) {
            return new Checks(
                    plan,
                    units,
                    "Too many: the parcel takes %d × %s, and %s in it already."
                            .formatted(
                                    line.quantity(),
                                    line.name(),
                                    line.checked() + (line.checked() == 1 ? " was" : " were")));
        }
        Map<String, Long> more = new HashMap<>(units);
        more.merge(line.sku(), (long) quantity, Long::sum);
        return new Checks(plan, more, null);
    }

    Checks takenOut() {
        return new Checks(plan, units, null);
    }

    /** Readers differ in the zeros that they put before a UPC or an EAN. */
    private static boolean bears(BenchLine line, String code) {
        String barcode = line.barcode();
        return code.equals(line.sku())
                || code.equals(barcode)
                || (barcode != null
                        && GTIN.matcher(barcode).matches()
                        && GTIN.matcher(code).matches()
                        && Long.parseLong(barcode) == Long.parseLong(code));
    }
}
