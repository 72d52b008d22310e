package dev.waybill.sandbox.carrier;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One page of a list, newest first. As at EasyPost, a shipment's time is that of creation, not of purchase. */
record Page<T>(List<T> items, boolean hasMore) {

    private static final int MAX_SIZE = 100;

    static <T> Page<T> of(
            List<T> oldestFirst,
            Function<T, String> id,
            Function<T, Instant> createdAt,
            Predicate<T> wanted,
            Map<String, String> query) {
        var start = time(query, "start_datetime");
        var until = time(query, "end_datetime")
                .or(() -> start.map(it -> it.plusMonths(1)))
                .orElseGet(() -> OffsetDateTime.now(ZoneOffset.UTC));
        var since = start.orElseGet(() -> until.minusMonths(1));
        var ids = oldestFirst.stream().map(id).toList();
        int size = Math.max(1, Math.min(MAX_SIZE, Integer.parseInt(query.getOrDefault("page_size", "20"))));

        int after = position(ids, query.get("after_id"), -1);
        int before = position(ids, query.get("before_id"), oldestFirst.size());
        var found = IntStream.iterate(before - 1, i -> i > after, i -> i - 1)
                .mapToObj(oldestFirst::get)
                .filter(wanted)
                .filter(it -> !createdAt.apply(it).isBefore(since.toInstant()))
                .filter(it -> !createdAt.apply(it).isAfter(until.toInstant()))
                .limit(size + 1L)
                .toList();
        return new Page<>(found.subList(0, Math.min(size, found.size())), found.size() > size);
    }

    private static int position(List<String> all, @Nullable String id, int ifNone) {
        return id == null
                ? ifNone
                : IntStream.range(0, all.size())
                        .filter(i -> all.get(i).equals(id))
                        .findFirst()
                        .orElseThrow(Carrier::notFound);
    }

    private static Optional<OffsetDateTime> time(Map<String, String> query, String name) {
        try {
            return Optional.ofNullable(query.get(name)).map(OffsetDateTime::parse);
        } catch (DateTimeParseException e) {
            throw EasyPostErrors.of(422, "PARAMETER.INVALID", name + " is not a time.");
        }
    }
}
