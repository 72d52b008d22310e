package dev.waybill.dashboard.rounds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.round.Drop;
import dev.waybill.contracts.round.RoundView;
import dev.waybill.contracts.round.StopState;
import dev.waybill.contracts.round.StopView;
import dev.waybill.dashboard.page.Show;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** A stop in the words that the phone shows, so that its script needs no rules for addresses. */
record PhoneStop(
        UUID roundId,
        int number,
        UUID shipmentId,
        String title,
        String trackingCode,
        StopState state,
        @Nullable Door door) {

    /** @param loaded whether the parcel is known to be on the van */
    record Door(
            List<String> address,
            String map,
            @Nullable String call,
            @Nullable String instructions,
            @Nullable Money collect,
            boolean express,
            boolean loaded) {}

    /** A parcel that comes again is on two rounds, and is shown once: where it is open, or else on the later. */
    static List<PhoneStop> allOf(List<RoundView> oldestFirst) {
        Map<UUID, PhoneStop> stops = new LinkedHashMap<>();
        for (RoundView round : oldestFirst) {
            int number = 0;
            for (StopView stop : round.stops()) {
                stops.computeIfPresent(
                        stop.shipmentId(), (id, earlier) -> earlier.state == StopState.OPEN ? earlier : null);
                stops.putIfAbsent(stop.shipmentId(), of(round.id(), ++number, stop));
            }
        }
        return List.copyOf(stops.values());
    }

    static PhoneStop of(UUID round, int number, StopView stop) {
        Drop drop = stop.drop();
        return new PhoneStop(
                round,
                number,
                stop.shipmentId(),
                stop.title(),
                stop.trackingCode(),
                stop.state(),
                drop == null ? null : doorOf(drop));
    }

    private static Door doorOf(Drop drop) {
        return new Door(
                Show.addressLines(drop.shipTo()),
                mapOf(drop.shipTo()),
                callTo(drop.phone()),
                drop.instructions(),
                drop.collect(),
                drop.express(),
                drop.onTheVan());
    }

    /** The map is told where, and not who. */
    private static String mapOf(Address to) {
        String place = Stream.of(to.street1(), to.city(), to.region(), to.postcode(), to.country())
                .filter(StringUtils::hasText)
                .collect(joining(", "));
        return "https://www.google.com/maps/search/?api=1&query=" + URLEncoder.encode(place, UTF_8);
    }

    /** A number is as it was typed. Only its digits are dialled, up to any extension or remark. */
    private static @Nullable String callTo(@Nullable String phone) {
        String number = requireNonNullElse(phone, "")
                .replaceFirst("(?<=\\d) ?\\(0\\)", "")
                .replaceFirst("(?<=\\d)[^\\d\\p{L}#,;]*[\\p{L}#,;].*", "")
                .replaceAll("[^+\\d]", "");
        return number.matches("\\+?\\d{3,}") ? "tel:" + number : null;
    }
}
