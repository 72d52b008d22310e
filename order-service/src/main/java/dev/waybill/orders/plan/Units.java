package dev.waybill.orders.plan;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.waybill.contracts.ParcelLine;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** So many units of each of some products, in the order in which they were named. No count is zero or less. */
public final class Units {
    public static final Units NONE = new Units(Map.of());

    private static final int MOST_NAMED = 5;

    private final Map<String, Long> counts;

    private Units(Map<String, Long> counts) {
        this.counts = counts;
    }

    public static Units of(String sku, long count) {
        return count > 0 ? new Units(Map.of(sku, count)) : NONE;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Units of(List<ParcelLine> lines) {
        return of(lines, ParcelLine::sku, ParcelLine::quantity);
    }

    public static <T> Units of(Collection<T> items, Function<T, String> sku, ToLongFunction<T> count) {
        Map<String, Long> counts = new LinkedHashMap<>();
        items.forEach(item -> counts.merge(sku.apply(item), count.applyAsLong(item), Long::sum));
        counts.values().removeIf(units -> units <= 0);
        return new Units(counts);
    }

    public long count(String sku) {
        return counts.getOrDefault(sku, 0L);
    }

    public Set<String> skus() {
        return Collections.unmodifiableSet(counts.keySet());
    }

    public long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    public boolean isEmpty() {
        return counts.isEmpty();
    }

    public boolean holds(Units other) {
        return other.minus(this).isEmpty();
    }

    public Units plus(Units other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        Map<String, Long> sum = new LinkedHashMap<>(counts);
        other.counts.forEach((sku, count) -> sum.merge(sku, count, Long::sum));
        return new Units(sum);
    }

    /** Nothing is left of a product that the other has more of. */
    public Units minus(Units other) {
        return isEmpty() || other.isEmpty() ? this : each(sku -> count(sku) - other.count(sku));
    }

    public Units atMost(Units other) {
        return each(sku -> Math.min(count(sku), other.count(sku)));
    }

    public Units atLeast(Units other) {
        return plus(other.minus(this));
    }

    /** These products, with other counts. */
    public Units each(ToLongFunction<String> count) {
        return of(counts.keySet(), sku -> sku, count);
    }

    @JsonValue
    public List<ParcelLine> lines() {
        return counts.entrySet().stream()
                .map(units -> new ParcelLine(units.getKey(), Math.toIntExact(units.getValue())))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Units units && counts.equals(units.counts);
    }

    @Override
    public int hashCode() {
        return counts.hashCode();
    }

    /** For people, such as "2 × MUG, 1 × CAP". */
    @Override
    public String toString() {
        String named = counts.entrySet().stream()
                .limit(MOST_NAMED)
                .map(units -> units.getValue() + " × " + units.getKey())
                .collect(Collectors.joining(", "));
        return counts.size() > MOST_NAMED ? named + " and " + (counts.size() - MOST_NAMED) + " more" : named;
    }
}
