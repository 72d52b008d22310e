package dev.waybill.orders.store.shopify;

import dev.waybill.orders.store.StoreFailure;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads values strictly: what is missing must never pass for an order with nothing left to ship. */
final class ShopifyJson {

    private static final Pattern GID = Pattern.compile("gid://shopify/\\w+/(\\d{1,20})");
    private static final Pattern AMOUNT = Pattern.compile("-?\\d{1,15}(\\.\\d{1,10})?");

    private ShopifyJson() {}

    static String gid(String type, String id) {
        return "gid://shopify/" + type + "/" + id;
    }

    /** The number at the end of a node's id, which is what webhooks and the admin's pages use. */
    static String idOf(JsonNode node) {
        Matcher gid = GID.matcher(text(node, "id"));
        if (!gid.matches()) {
            throw unreadable("id");
        }
        return gid.group(1);
    }

    /** Empty if there is none. */
    static String text(JsonNode parent, String field) {
        return parent.path(field).stringValueOpt().orElse("").strip();
    }

    static @Nullable String optional(JsonNode parent, String field) {
        String text = text(parent, field);
        return text.isEmpty() ? null : text;
    }

    static String required(JsonNode parent, String field) {
        return Optional.ofNullable(optional(parent, field)).orElseThrow(() -> unreadable(field));
    }

    static boolean flag(JsonNode parent, String field) {
        return parent.path(field).booleanValueOpt().orElseThrow(() -> unreadable(field));
    }

    static int count(JsonNode parent, String field) {
        return Math.max(0, parent.path(field).intValueOpt().orElseThrow(() -> unreadable(field)));
    }

    /** In the currency that the customer pays in. */
    static BigDecimal amount(JsonNode parent, String field) {
        String amount = text(parent.path(field).path("presentmentMoney"), "amount");
        if (!AMOUNT.matcher(amount).matches()) {
            throw unreadable(field);
        }
        return new BigDecimal(amount);
    }

    static Instant time(JsonNode parent, String field) {
        try {
            return Instant.parse(text(parent, field));
        } catch (DateTimeException notATime) {
            throw unreadable(field);
        }
    }

    static JsonNode object(JsonNode parent, String field) {
        if (!parent.path(field).isObject()) {
            throw unreadable(field);
        }
        return parent.path(field);
    }

    static List<JsonNode> list(JsonNode parent, String field) {
        if (!parent.path(field).isArray()) {
            throw unreadable(field);
        }
        return parent.path(field).valueStream().toList();
    }

    static List<JsonNode> nodes(JsonNode parent, String connection) {
        return list(object(parent, connection), "nodes");
    }

    /** Null after the last page. */
    static @Nullable String next(JsonNode parent, String connection) {
        JsonNode page = parent.path(connection).path("pageInfo");
        return flag(page, "hasNextPage") ? required(page, "endCursor") : null;
    }

    static StoreFailure unreadable(String field) {
        return new StoreFailure(
                StoreFailure.Kind.UNREADABLE, "The reply is not as Shopify gives it: see its " + field + ".");
    }
}
