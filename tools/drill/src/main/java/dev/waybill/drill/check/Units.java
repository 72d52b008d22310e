package dev.waybill.drill.check;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** So many of each product, by SKU. It names no product of which there are none. */
public record Units(Map<String, Long> bySku) {
    public static final Units NONE = new Units(Map.of());

    public Units {
        var present = new TreeMap<>(bySku);
        present.values().removeIf(count -> count <= 0);
        bySku = Collections.unmodifiableMap(present);
    }

    public static Units of(String sku, long count) {
        return new Units(Map.of(sku, count));
    }

    public static Units in(Stream<JsonNode> lines) {
        return sum(lines.map(
                line -> of(line.path("sku").asString(), line.path("quantity").asLong())));
    }

    public static Units sum(Stream<Units> all) {
        return all.reduce(NONE, Units::plus);
    }

    public long count(String sku) {
        return bySku.getOrDefault(sku, 0L);
    }

    public boolean isEmpty() {
        return bySku.isEmpty();
    }

    public boolean covers(Units other) {
        return other.minus(this).isEmpty();
    }

    public Units plus(Units other) {
        return add(other, 1);
    }

    /** Never less than none. */
    public Units minus(Units other) {
        return add(other, -1);
    }

    /** For a request, each line with the given fields beside its own. */
    public List<Map<String, Object>> asLines(Map<String, Object> fields) {
        return bySku.entrySet().stream()
                .map(units -> {
                    Map<String, Object> line = new TreeMap<>(fields);
                    line.putAll(Map.of("sku", units.getKey(), "quantity", units.getValue()));
                    return line;
                })
                .toList();
    }

    private Units add(Units other, int sign) {
        var total = new TreeMap<>(bySku);
        other.bySku.forEach((sku, count) -> total.merge(sku, sign * count, Long::sum));
        return new Units(total);
    }

    @Override
    public String toString() {
        return bySku.toString();
    }
}
