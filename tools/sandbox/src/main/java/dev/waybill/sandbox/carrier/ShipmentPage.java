package dev.waybill.sandbox.carrier;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One page of the list of shipments, newest first. As at EasyPost, their time is that of creation, not of purchase. */
record ShipmentPage(List<Shipment> shipments, boolean hasMore) {

    private static final int MAX_SIZE = 100;

    static ShipmentPage of(List<Shipment> oldestFirst, Map<String, String> query) {
        var start = time(query, "start_datetime");
        var until = time(query, "end_datetime")
                .or(() -> start.map(it -> it.plusMonths(1)))
                .orElseGet(() -> OffsetDateTime.now(ZoneOffset.UTC));
        var since = start.orElseGet(() -> until.minusMonths(1));
        boolean soldOnly = !"false".equals(query.get("purchased"));
        int size = Math.max(1, Math.min(MAX_SIZE, Integer.parseInt(query.getOrDefault("page_size", "20"))));

        int after = position(oldestFirst, query.get("after_id"), -1);
        int before = position(oldestFirst, query.get("before_id"), oldestFirst.size());
        var found = IntStream.iterate(before - 1, i -> i > after, i -> i - 1)
                .mapToObj(oldestFirst::get)
                .filter(it -> !soldOnly || it.postage() != null)
                .filter(it -> !it.details().at().isBefore(since.toInstant()))
                .filter(it -> !it.details().at().isAfter(until.toInstant()))
                .limit(size + 1L)
                .toList();
        return new ShipmentPage(found.subList(0, Math.min(size, found.size())), found.size() > size);
    }

    private static int position(List<Shipment> all, @Nullable String id, int ifNone) {
        return id == null
                ? ifNone
                : IntStream.range(0, all.size())
                        .filter(i -> all.get(i).id().equals(id))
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
