package dev.waybill.dashboard.imports;

import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.dashboard.page.Show;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The form on which a file's columns are matched. */
record Matching(FirstRows top) {

    private static final List<String> EXAMPLES = List.of("First row", "Second", "Third");

    /** A column that has a name, with its first values. */
    record Column(
            int place,
            String title,
            List<String> examples,
            @Nullable Meaning suggested) {}

    public List<Column> columns() {
        Map<String, Meaning> suggested = new HashMap<>();
        top.suggested()
                .forEach((field, title) -> Meaning.of(field).ifPresent(meaning -> suggested.put(title, meaning)));
        List<String> titles = top.header();
        return IntStream.range(0, titles.size())
                .filter(place -> !titles.get(place).isEmpty())
                .mapToObj(place -> new Column(
                        place,
                        titles.get(place),
                        top.rows().stream()
                                .limit(EXAMPLES.size())
                                .map(row -> row.get(place))
                                .toList(),
                        suggested.get(titles.get(place))))
                .toList();
    }

    public List<String> examples() {
        return Show.first(EXAMPLES, top.rows().size());
    }

    public List<Meaning.Group> groups() {
        return List.of(Meaning.Group.values());
    }

    /** What an order file often lacks, because it is the same throughout. */
    public List<Meaning> fixable() {
        return List.of(
                Meaning.COUNTRY,
                Meaning.REGION,
                Meaning.CITY,
                Meaning.POSTCODE,
                Meaning.CURRENCY,
                Meaning.QUANTITY,
                Meaning.UNIT_PRICE,
                Meaning.SHIPPING_METHOD);
    }
}
