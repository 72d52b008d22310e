package dev.waybill.orders.store.shopify;

import dev.waybill.orders.store.Departure;
import dev.waybill.orders.store.StoreFailure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Works out what Shopify has yet to be told about a parcel, from the order as it is now. A parcel may need several
 * writes, of which only the first e-mails the customer. Whichever of them were made before, this gives the rest.
 */
final class Report {

    /** The most that Shopify takes in one list. */
    private static final int MOST_ITEMS = 250;

    private final Departure parcel;
    private final List<Task> tasks;
    private final List<Sent> sent;

    record Write(Query mutation, Map<String, ?> variables) {}

    private record Pick(Task task, String itemId, int quantity) {}

    Report(Departure parcel, JsonNode order) {
        this.parcel = parcel;
        tasks = Task.of(order).stream()
                .filter(Task::isDue)
                .sorted(Comparator.comparing(task -> task.status() == Task.Status.HELD))
                .toList();
        sent = Sent.of(order);
    }

    List<Write> writes() {
        List<Sent> told = sent.stream()
                .filter(one -> one.codes().contains(parcel.trackingCode()))
                .toList();
        Optional<Sent> replaced = parcel.replacement() ? replaced() : Optional.empty();
        if (parcel.replacement() && (replaced.isPresent() || !told.isEmpty())) {
            return told.isEmpty() ? replaced.map(this::retracking).stream().toList() : List.of();
        }
        List<Pick> picks = picks(Sent.unitsOf(told.stream()));
        if (picks.stream().anyMatch(pick -> pick.task().status() == Task.Status.HELD)) {
            throw new StoreFailure(
                    StoreFailure.Kind.REFUSED,
                    "Shopify takes no fulfillment while the order is on hold. Release it there.");
        }
        // One fulfillment has one location.
        Map<String, List<Pick>> byLocation = picks.stream()
                .collect(
                        Collectors.groupingBy(pick -> pick.task().location(), LinkedHashMap::new, Collectors.toList()));
        List<Write> writes = new ArrayList<>();
        for (List<Pick> here : byLocation.values()) {
            for (int from = 0; from < here.size(); from += MOST_ITEMS) {
                writes.add(fulfilling(
                        here.subList(from, Math.min(here.size(), from + MOST_ITEMS)),
                        told.isEmpty() && writes.isEmpty()));
            }
        }
        return writes;
    }

    /** Never more than remains: the rest was refunded, or added in Waybill. */
    private List<Pick> picks(Map<String, Integer> told) {
        Map<String, List<Pick>> open = tasks.stream()
                .flatMap(task -> task.items().stream()
                        .map(item -> Map.entry(item.lineId(), new Pick(task, item.id(), item.remaining()))))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        List<Pick> picks = new ArrayList<>();
        for (Departure.Item item : parcel.items()) {
            int wanted = item.quantity()
                    - item.lineIds().stream()
                            .mapToInt(line -> told.getOrDefault(line, 0))
                            .sum();
            for (String line : item.lineIds()) {
                for (Pick most : open.getOrDefault(line, List.of())) {
                    int quantity = Math.min(wanted, most.quantity());
                    if (quantity > 0) {
                        picks.add(new Pick(most.task(), most.itemId(), quantity));
                        wanted -= quantity;
                    }
                }
            }
        }
        return picks;
    }

    private Write fulfilling(List<Pick> picks, boolean notify) {
        Map<String, List<Map<String, Object>>> byTask = new LinkedHashMap<>();
        picks.forEach(pick -> byTask.computeIfAbsent(pick.task().id(), id -> new ArrayList<>())
                .add(Map.of("id", pick.itemId(), "quantity", pick.quantity())));
        return new Write(
                Query.FULFIL,
                Map.of(
                        "fulfillment",
                        Map.of(
                                "lineItemsByFulfillmentOrder",
                                        byTask.entrySet().stream()
                                                .map(task -> Map.of(
                                                        "fulfillmentOrderId",
                                                        task.getKey(),
                                                        "fulfillmentOrderLineItems",
                                                        task.getValue()))
                                                .toList(),
                                "trackingInfo", trackingAfter(List.of()),
                                "notifyCustomer", notify)));
    }

    /** The latest fulfillment with these goods, and of several, one that went with the same carrier. */
    private Optional<Sent> replaced() {
        Set<String> lines =
                parcel.items().stream().flatMap(item -> item.lineIds().stream()).collect(Collectors.toSet());
        return sent.stream()
                .filter(one -> one.stands() && one.units().keySet().stream().anyMatch(lines::contains))
                .sorted(Comparator.comparing(one ->
                        one.tracking().stream().anyMatch(old -> old.company().equals(parcel.carrier()))))
                .reduce((earlier, later) -> later);
    }

    /** A replacement's units count as fulfilled already. The old code stays, since it shows whose fulfillment this is. */
    private Write retracking(Sent replaced) {
        return new Write(Query.RETRACK, Map.of("id", replaced.id(), "tracking", trackingAfter(replaced.tracking())));
    }

    /** Shopify pairs links with numbers by their places, so those that have a link come first. */
    private Map<String, Object> trackingAfter(List<Sent.Tracking> earlier) {
        List<Sent.Tracking> all = Stream.concat(
                        Stream.of(new Sent.Tracking(parcel.carrier(), parcel.trackingCode(), parcel.trackingUrl())),
                        earlier.stream())
                .sorted(Comparator.comparing(tracking -> tracking.url() == null))
                .toList();
        Map<String, Object> input = new HashMap<>(Map.of(
                "company",
                parcel.carrier(),
                "numbers",
                all.stream().map(Sent.Tracking::number).toList()));
        if (all.get(0).url() != null) {
            input.put(
                    "urls",
                    all.stream()
                            .map(Sent.Tracking::url)
                            .filter(Objects::nonNull)
                            .toList());
        }
        return input;
    }
}
