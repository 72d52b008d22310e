package dev.waybill.dashboard.orders;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What both services remember of an order.
 *
 * @param ofParcels delivery's lines, by sequence
 */
record Timeline(List<Event> ofOrder, Map<Integer, List<Event>> ofParcels, boolean severalParcels) {

    /** The order service's notes of what delivery told it. Delivery's own lines say the same, and more. */
    private static final Set<String> ECHOES = Set.of(
            "labelled",
            "attention_needed",
            "parcel_shipped",
            "shipped",
            "out_for_delivery",
            "parcel_delivered",
            "delivered",
            "returned",
            "lost",
            "scan_taken_back",
            "return_labelled",
            "return_moved");

    /** Of several parcels, these are news: they come with the last one. */
    private static final Set<String> OF_THE_WHOLE = Set.of("shipped", "delivered", "returned");

    /** The line from which nothing but stock could keep the order from delivery. */
    Optional<Event> goAhead() {
        return ofOrder.stream()
                .filter(event -> Set.of("accepted", "released").contains(event.event()))
                .findFirst();
    }

    List<Event> oldestFirst(boolean published) {
        List<Event> events = new ArrayList<>();
        ofParcels.forEach((sequence, lines) ->
                lines.forEach(event -> events.add(severalParcels ? event.about(sequence) : event)));
        boolean heardFromDelivery = !events.isEmpty();
        for (Event event : ofOrder) {
            if (severalParcels && OF_THE_WHOLE.contains(event.event())) {
                events.add(event.as("everything_" + event.event()));
            } else if (!heardFromDelivery || !ECHOES.contains(event.event())) {
                events.add(event);
            }
        }
        events.sort(Comparator.comparing(event -> requireNonNull(event.at())));
        if (published) {
            // It has no time of its own, and an order may have waited for stock since its go-ahead.
            int received = events.stream().map(Event::event).toList().indexOf("received");
            int place =
                    received >= 0 ? received : goAhead().map(events::indexOf).orElse(-1) + 1;
            events.add(place, new Event(null, "published", null, null, null));
        }
        return events;
    }
}
