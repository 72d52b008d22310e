package dev.waybill.dashboard.attention;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.operations.Discarded;
import dev.waybill.contracts.operations.ParkedCause;
import dev.waybill.contracts.operations.ParkedEntry;
import dev.waybill.contracts.operations.Replayed;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Messages that one service could not use. */
record ParkedMessages(Service service) implements Source {

    private static final List<Fix> FIXES = List.of(Fix.REPLAY, Fix.DISCARD);

    @Override
    public String id() {
        return "parked-" + service.id();
    }

    @Override
    public List<Cause> causes() {
        String place = "Parked in the " + service.name();
        return service.page(Route.to("/messages/parked/causes").page(null), ParkedCause.class).items().stream()
                .map(group -> new Cause(
                        id(), group.cause(), group.cause(), "message", place, group.count(), group.oldest(), FIXES))
                .toList();
    }

    @Override
    public Page<Item> items(String cause, @Nullable String cursor, int limit) {
        Page<ParkedEntry> page =
                service.page(Route.to("/messages/parked").with("cause", cause).page(cursor, limit), ParkedEntry.class);
        return page.map(ParkedMessages::item);
    }

    private static Item item(ParkedEntry message) {
        String about = Stream.of(message.topic(), message.subject(), "from " + message.source())
                .filter(part -> !part.isBlank())
                .collect(joining(" · "));
        return new Item(
                Long.toString(message.id()),
                "Message " + message.id(),
                null,
                about,
                message.reason(),
                message.preview(),
                message.parkedAt(),
                FIXES);
    }

    @Override
    public Fixed apply(Fix fix, String cause, List<String> ids) {
        var choice = Map.of("ids", ids.stream().map(Long::valueOf).toList());
        int cleared = fix == Fix.REPLAY
                ? service.post(Route.to("/messages/parked/replay"), choice, Replayed.class)
                        .replayed()
                : service.post(Route.to("/messages/parked/discard"), choice, Discarded.class)
                        .discarded();
        return Fixed.some(cleared, ids);
    }
}
