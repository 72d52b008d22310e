package dev.waybill.orders.store.woocommerce;

import static dev.waybill.orders.store.woocommerce.WooJson.text;
import static java.util.stream.Collectors.joining;

import dev.waybill.orders.store.Departure;
import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.Readings;
import dev.waybill.orders.store.Sighting;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreFailure.Kind;
import dev.waybill.orders.store.StoreOrder.State;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.Storefront;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.JsonNode;

/** One WooCommerce store. A parcel is reported as a note to the customer, which the store sends as an e-mail. */
final class WooStore implements Storefront {

    private static final String SIGHTINGS = "/orders?_fields=id,number,status,date_modified_gmt&";

    private final WooApi api;
    private final UnaryOperator<String> standIn;
    private final WooCatalogue catalogue;

    /** The function names, by its id, a product that has no SKU. */
    WooStore(WooApi api, UnaryOperator<String> standIn) {
        this.api = api;
        this.standIn = standIn;
        this.catalogue = new WooCatalogue(api, standIn);
    }

    /** A batch of no changes is the one write that does nothing. */
    @Override
    public void check() {
        listNothing();
        api.write("/orders/batch", Map.of(), Kind.CREDENTIALS);
    }

    @Override
    public Listing<Sighting> openOrders(@Nullable String cursor, int limit) {
        return sightings("status=processing,on-hold,pending&", cursor, limit);
    }

    @Override
    public Listing<Sighting> changedSince(Instant time, @Nullable String cursor) {
        return sightings(since(time), cursor, WooApi.PAGE);
    }

    @Override
    public Readings orders(Collection<String> ids) {
        var readings = new Readings(new ArrayList<>(), new HashSet<>(), new HashMap<>());
        Map<String, JsonNode> listed = new HashMap<>();
        if (ids.size() > 1) {
            api.list("/orders?per_page=" + WooApi.PAGE + "&include=" + String.join(",", ids))
                    .forEach(order -> listed.put(text(order, "id"), order));
        }
        for (String id : ids) {
            try {
                // One in the trash is in no list.
                Optional.ofNullable(listed.get(id))
                        .or(() -> order(id))
                        .ifPresentOrElse(
                                order -> readings.orders().add(WooOrder.read(order, refundsOf(order), standIn)),
                                () -> readings.deleted().add(id));
            } catch (StoreFailure failure) {
                if (failure.kind() == Kind.THROTTLED) {
                    throw failure;
                }
                readings.failed().put(id, failure);
            }
        }
        return readings;
    }

    @Override
    public Listing<StoreProduct> catalogue(@Nullable String cursor) {
        return catalogue.page(cursor);
    }

    @Override
    public List<StoreProduct> products(Collection<String> ids) {
        return catalogue.find(ids);
    }

    @Override
    public void reportLeft(String orderId, Departure parcel) {
        String notes = "/orders/" + orderId + "/notes";
        Pattern code = Pattern.compile("(?<!\\p{Alnum})" + Pattern.quote(parcel.trackingCode()) + "(?!\\p{Alnum})");
        boolean needless = api.aboutOrder(notes)
                .map(all -> WooApi.itemsOf(all).stream()
                        .filter(note -> note.path("customer_note").booleanValue(false))
                        .anyMatch(note ->
                                code.matcher(WooJson.unescaped(note, "note")).find()))
                .orElse(true);
        if (!needless) {
            api.write(
                    notes,
                    Map.of("note", HtmlUtils.htmlEscape(noteOn(parcel), "UTF-8"), "customer_note", true),
                    Kind.REFUSED);
        }
    }

    @Override
    public boolean complete(String orderId) {
        State state = order(orderId).map(WooOrder::stateOf).orElse(State.CANCELLED);
        if (state == State.READY) {
            api.write("/orders/" + orderId, Map.of("status", "completed"), Kind.REFUSED);
        }
        return state != State.HELD && state != State.UNPAID;
    }

    /** The store counts whole seconds, and leaves out the one that it is given. */
    private static String since(Instant time) {
        return "dates_are_gmt=true&modified_after="
                + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
                        time.truncatedTo(ChronoUnit.SECONDS).minusSeconds(1).atOffset(ZoneOffset.UTC))
                + "&";
    }

    /** Fails only for what is wrong with the whole store, since no order is in its reply. */
    private void listNothing() {
        var unused = api.list(SIGHTINGS + since(Instant.now().plus(Duration.ofDays(365))) + "per_page=1");
    }

    /** A warning or a fatal error that one order causes spoils every list that holds it, and must not stop the others. */
    private Listing<Sighting> sightings(String filter, @Nullable String cursor, int limit) {
        Listing<JsonNode> page;
        try {
            page = api.page(SIGHTINGS + filter, cursor, List::size, limit);
        } catch (StoreFailure failure) {
            if (!failure.mayBeOneOrders()) {
                throw failure;
            }
            listNothing();
            page = api.pageDespiteFaults(SIGHTINGS + filter, cursor, limit);
        }
        // A list can shift between the calls for its halves.
        List<Sighting> sightings =
                page.items().stream().map(WooOrder::sighting).distinct().toList();
        return new Listing<>(sightings, page.next(), page.at(), page.gap());
    }

    private Optional<JsonNode> order(String id) {
        Optional<JsonNode> order = api.aboutOrder("/orders/" + id);
        if (order.isPresent() && !text(order.get(), "id").equals(id)) {
            throw WooJson.unreadable("id");
        }
        return order.filter(found -> !text(found, "status").equals("trash"));
    }

    private List<JsonNode> refundsOf(JsonNode order) {
        return order.path("refunds").isEmpty() ? List.of() : api.all("/orders/" + WooJson.id(order) + "/refunds?");
    }

    private static String noteOn(Departure parcel) {
        String what = parcel.replacement() ? "A replacement" : parcel.whole() ? "Your order" : "Part of your order";
        List<String> lines = new ArrayList<>();
        lines.add(what + " is on its way with " + parcel.carrier() + ".");
        if (!parcel.whole()) {
            lines.add(parcel.items().stream()
                    .map(item -> item.quantity() + " × " + item.name())
                    .collect(joining(", ")));
        }
        lines.add("Tracking code: " + parcel.trackingCode());
        if (parcel.trackingUrl() != null) {
            lines.add(parcel.trackingUrl());
        }
        return String.join("\n", lines);
    }
}
