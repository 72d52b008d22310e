package dev.waybill.sandbox.woocommerce;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Reply;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The parameters that WordPress's lists share. Like WordPress, it ignores those that it does not know. */
record Query(Map<String, String> parameters) {

    private static final int LARGEST_PAGE = 100;

    /** What a list filters and sorts by. */
    record Row(long id, Instant created, Instant modified, Supplier<ObjectNode> json) {}

    List<String> list(String name) {
        return Arrays.stream(parameters.getOrDefault(name, "").split(",", -1))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    Instant modifiedAfter() {
        return time("modified_after", Instant.EPOCH);
    }

    Reply page(Stream<Row> rows) {
        int size = number("per_page", 10, 1, LARGEST_PAGE);
        int offset = number("offset", 0, 0, Integer.MAX_VALUE);
        long skip = offset > 0 ? offset : (number("page", 1, 1, Integer.MAX_VALUE) - 1L) * size;
        var included = Set.copyOf(list("include"));
        var all = rows.filter(row -> included.isEmpty() || included.contains(String.valueOf(row.id())))
                .filter(between(Row::created, "after", "before"))
                .filter(between(Row::modified, "modified_after", "modified_before"))
                .sorted(order())
                .toList();
        var shown =
                all.stream().skip(skip).limit(size).map(row -> row.json().get()).toList();
        return new Reply(
                200,
                Json.array(shown.stream().map(this::fieldsOf)),
                Map.of(
                        "X-WP-Total",
                        String.valueOf(all.size()),
                        "X-WP-TotalPages",
                        String.valueOf((all.size() + size - 1) / size)),
                Json.array(shown.stream()));
    }

    ObjectNode fieldsOf(ObjectNode json) {
        var fields =
                list("_fields").stream().map(field -> field.split("\\.", 2)[0]).toList();
        return fields.isEmpty() ? json : Json.object().setAll(json).retain(fields);
    }

    /** Times count whole seconds, and both ends are left out. */
    private Predicate<Row> between(Function<Row, Instant> time, String after, String before) {
        long from = time(after, Instant.MIN).getEpochSecond();
        long to = time(before, Instant.MAX).getEpochSecond();
        return row -> time.apply(row).getEpochSecond() > from && time.apply(row).getEpochSecond() < to;
    }

    private Comparator<Row> order() {
        ToLongFunction<Row> key = switch (parameters.getOrDefault("orderby", "date")) {
            case "id", "include" -> Row::id;
            case "date" -> row -> row.created().getEpochSecond();
            case "modified" -> row -> row.modified().getEpochSecond();
            default -> throw WordPress.invalid("orderby");
        };
        var ascending = Comparator.comparingLong(key).thenComparingLong(Row::id);
        return switch (parameters.getOrDefault("order", "desc")) {
            case "asc" -> ascending;
            case "desc" -> ascending.reversed();
            default -> throw WordPress.invalid("order");
        };
    }

    /** Without {@code dates_are_gmt} a time is the site's, even if it ends in Z. */
    private Instant time(String name, Instant fallback) {
        var text = parameters.get(name);
        if (text == null) {
            return fallback;
        }
        boolean gmt = Set.of("true", "1").contains(parameters.getOrDefault("dates_are_gmt", ""));
        try {
            return LocalDateTime.parse(text, DateTimeFormatter.ISO_DATE_TIME)
                    .atZone(gmt ? ZoneOffset.UTC : WordPress.ZONE)
                    .toInstant();
        } catch (DateTimeParseException e) {
            throw WordPress.invalid(name);
        }
    }

    private int number(String name, int fallback, int least, int most) {
        var text = parameters.getOrDefault(name, String.valueOf(fallback));
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw WordPress.invalid(name);
        }
        return Integer.parseInt(text);
    }
}
