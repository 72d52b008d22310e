package dev.waybill.sandbox.shopify;

import static java.nio.charset.StandardCharsets.UTF_8;

import graphql.schema.DataFetchingEnvironment;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Connections. A cursor holds the last row's place in the sort, so that rows which come and go move no other. */
final class Pages {

    static final int LARGEST = 250;

    private static final Pattern PLACE = Pattern.compile("(\\d{1,18}):(\\d{1,18})");

    record Row(long key, long id, Supplier<Fields> fields) {}

    private static final Comparator<Row> ORDER =
            Comparator.comparingLong(Row::key).thenComparingLong(Row::id);

    private Pages() {}

    static <T> Fields of(DataFetchingEnvironment asked, List<T> items, Function<T, Fields> show) {
        return of(
                asked,
                IntStream.range(0, items.size())
                        .mapToObj(index -> new Row(0, index, () -> show.apply(items.get(index)))));
    }

    static Fields of(DataFetchingEnvironment asked, Stream<Row> rows) {
        int first = asked.getArgumentOrDefault("first", -1);
        if (first < 0 || first > LARGEST) {
            throw new QueryError("BAD_REQUEST", "You must provide first, and it cannot exceed 250.");
        }
        var after = Optional.ofNullable(asked.<String>getArgument("after")).map(Pages::place);
        var found = rows.filter(
                        row -> after.map(last -> ORDER.compare(row, last) > 0).orElse(true))
                .sorted(ORDER)
                .limit(first + 1L)
                .toList();
        var page = found.subList(0, Math.min(first, found.size()));
        return Fields.of("nodes", page.stream().map(row -> row.fields().get()).toList())
                .with(
                        "pageInfo",
                        Fields.of("hasNextPage", found.size() > first)
                                .with("endCursor", page.isEmpty() ? null : cursor(page.get(page.size() - 1))));
    }

    private static String cursor(Row row) {
        return HexFormat.of().formatHex((row.key() + ":" + row.id()).getBytes(UTF_8));
    }

    private static Row place(String cursor) {
        var place = PLACE.matcher(
                new String(cursor.matches("(\\p{XDigit}{2})+") ? HexFormat.of().parseHex(cursor) : new byte[0], UTF_8));
        if (!place.matches()) {
            throw new QueryError("BAD_REQUEST", "Invalid cursor for current pagination sort.");
        }
        return new Row(Long.parseLong(place.group(1)), Long.parseLong(place.group(2)), Fields::new);
    }
}
