package dev.waybill.orders.store.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.PagesHeld;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreFailure.Kind;
import dev.waybill.orders.store.StoreReply;
import dev.waybill.orders.store.StoreSite;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Calls the REST API, and says what its refusals mean. */
final class WooApi {

    static final int PAGE = 100;

    private static final String ROOT = "/wp-json/wc/v3";
    private static final Pattern CODE = Pattern.compile("[a-z0-9_]{1,80}");

    /** How many items before the last one read may leave a list between two pages, before that costs a call. */
    private static final int MARGIN = 5;

    private static final int MOST_PAGES = 50;

    private final StoreSite site;
    private final Map<String, String> headers;

    WooApi(StoreSite site, String key, String secret) {
        this.site = site;
        this.headers = Map.of(
                "Authorization", "Basic " + Base64.getEncoder().encodeToString((key + ":" + secret).getBytes(UTF_8)));
    }

    JsonNode get(String path) {
        return accepted(site.get(ROOT + path, headers)).json();
    }

    List<JsonNode> list(String path) {
        return itemsOf(get(path));
    }

    /** Empty only if WooCommerce itself says that there is no such order. Any other 404 must not cancel one. */
    Optional<JsonNode> aboutOrder(String path) {
        StoreReply reply = site.get(ROOT + path, headers);
        return reply.status() == 404 && codeOf(reply).matches("woocommerce_rest_(shop_)?order_invalid_id")
                ? Optional.empty()
                : Optional.of(accepted(reply).json());
    }

    /**
     * Always follows a read, so a key that WooCommerce refuses here is one that may only read. It posts even to change
     * something, since some hosts let no PUT through.
     *
     * @param ifReadOnly the kind of failure that such a key is
     */
    void write(String path, Map<String, Object> body, Kind ifReadOnly) {
        StoreReply reply = site.post(ROOT + path, headers, body);
        if ((reply.status() == 401 || reply.status() == 403) && !codeOf(reply).isEmpty()) {
            throw new StoreFailure(
                    ifReadOnly, "The store lets this key read, but not write. Give it the permission Read/Write.");
        }
        accepted(reply);
    }

    /** All of a short list. The path ends in {@code ?} or {@code &}. */
    List<JsonNode> all(String path) {
        List<JsonNode> all = new ArrayList<>();
        String cursor = null;
        var held = new PagesHeld();
        while (held.count() < MOST_PAGES) {
            Listing<JsonNode> page = page(path, cursor, List::size, PAGE);
            all.addAll(held.add(page.items()));
            cursor = page.next();
            if (cursor == null) {
                return all;
            }
        }
        throw WooJson.unreadable("list, which does not end");
    }

    /**
     * A page of a list, by id. The API pages only by position, which skips items when earlier ones leave the list. So
     * each page starts before the last one ended, and goes further back until it meets an id that was read.
     *
     * @param path ends in {@code ?} or {@code &}
     * @param fitting how many of the first of some items the caller can take
     */
    Listing<JsonNode> page(String path, @Nullable String cursor, ToIntFunction<List<JsonNode>> fitting, int limit) {
        return pageOf(readerOf(site, path), Math.min(PAGE, limit + MARGIN), cursor, fitting, limit);
    }

    /** As {@link #page}, past warnings and around the items that the store fails on. Each of those costs a dozen calls. */
    Listing<JsonNode> pageDespiteFaults(String path, @Nullable String cursor, int limit) {
        return pageOf(Window.aroundFaults(readerOf(site.pastWarnings(), path)), PAGE, cursor, List::size, limit);
    }

    private Window.Reader readerOf(StoreSite from, String path) {
        return (offset, size) -> {
            StoreReply reply = accepted(
                    from.get(ROOT + path + "orderby=id&order=asc&per_page=" + size + "&offset=" + offset, headers));
            return new Window(itemsOf(reply.json()), reply.at());
        };
    }

    private static Listing<JsonNode> pageOf(
            Window.Reader list, int size, @Nullable String cursor, ToIntFunction<List<JsonNode>> fitting, int limit) {
        Position last = cursor == null ? new Position(0, 0) : Position.parse(cursor);
        for (long back = MARGIN; ; back *= 4) {
            long offset = Math.max(0, last.count() - back);
            Window window = list.read(offset, size);
            List<JsonNode> items = window.items();
            int known = (int) items.stream()
                    .takeWhile(item -> WooJson.id(item) <= last.id())
                    .count();
            if (known > 0 && offset >= WooJson.id(items.get(0))) {
                throw WooJson.unreadable("list, whose pages do not go on");
            }
            if (offset == 0 || known > 0) {
                int end = known + Math.min(limit, fitting.applyAsInt(items.subList(known, items.size())));
                boolean ends = end == items.size() && window.places().size() < size;
                long id = end == known ? last.id() : WooJson.id(items.get(end - 1));
                String next = ends ? null : new Position(offset + window.placesBefore(end), id).toString();
                return new Listing<>(items.subList(known, end), next, window.at(), window.gap());
            }
        }
    }

    private record Position(long count, long id) {

        static Position parse(String cursor) {
            if (!cursor.matches("\\d{1,12}:\\d{1,18}")) {
                throw new StoreFailure(Kind.REFUSED, "The cursor is not one of this list.");
            }
            int colon = cursor.indexOf(':');
            return new Position(
                    Long.parseLong(cursor.substring(0, colon)), Long.parseLong(cursor.substring(colon + 1)));
        }

        @Override
        public String toString() {
            return count + ":" + id;
        }
    }

    static List<JsonNode> itemsOf(JsonNode json) {
        if (!json.isArray()) {
            throw WooJson.unreadable("list");
        }
        return json.valueStream().toList();
    }

    private static StoreReply accepted(StoreReply reply) {
        if (reply.succeeded()) {
            return reply;
        }
        String code = codeOf(reply);
        String said = "HTTP " + reply.status() + (code.isEmpty() ? "" : ", " + code);
        if (reply.status() == 401 || reply.status() == 403) {
            throw code.isEmpty()
                    ? new StoreFailure(
                            Kind.UNREADABLE,
                            "Something in front of the store refused the call (" + said
                                    + "). Let /wp-json/wc/ past its password or firewall.")
                    : new StoreFailure(
                            Kind.CREDENTIALS,
                            "The store refused the key (" + said + "). It is mistyped, revoked, or may not read."
                                    + " WooCommerce also refuses every key unless WordPress knows that it is on HTTPS"
                                    + " and gets the Authorization header, which a proxy can hide.");
        }
        if (reply.status() == 404 && (code.isEmpty() || code.equals("rest_no_route"))) {
            throw new StoreFailure(
                    Kind.UNREADABLE,
                    "WooCommerce's API is not at this address (" + said + "). Give the site's own address, and see that"
                            + " WooCommerce is active and that permalinks are not set to Plain.");
        }
        throw new StoreFailure(Kind.REFUSED, "The store refused the request (" + said + ").");
    }

    private static String codeOf(StoreReply reply) {
        String code = WooJson.text(reply.json(), "code");
        return CODE.matcher(code).matches() ? code : "";
    }
}
