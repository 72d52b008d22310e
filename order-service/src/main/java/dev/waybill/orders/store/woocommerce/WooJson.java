package dev.waybill.orders.store.woocommerce;

import dev.waybill.orders.store.StoreFailure;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.JsonNode;

/** Values as PHP writes them: a number may be a string, and what is missing may be empty, null or false. */
final class WooJson {

    private static final Pattern DECIMAL = Pattern.compile("-?(\\d{1,15}(\\.\\d{0,20})?|\\.\\d{1,20})");
    private static final Pattern ID = Pattern.compile("[1-9]\\d{0,17}");

    private WooJson() {}

    /** Empty if there is none. */
    static String text(JsonNode parent, String field) {
        JsonNode value = parent.path(field);
        return value.isString() || value.isNumber() ? value.asString().strip() : "";
    }

    static @Nullable String optional(JsonNode parent, String field) {
        String text = text(parent, field);
        return text.isEmpty() ? null : text;
    }

    /** For what WordPress stores as HTML. */
    static String unescaped(JsonNode parent, String field) {
        return HtmlUtils.htmlUnescape(text(parent, field));
    }

    static @Nullable String unescapedIfAny(JsonNode parent, String field) {
        return optional(parent, field) == null ? null : unescaped(parent, field);
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    static long id(JsonNode item) {
        String id = text(item, "id");
        if (!isId(id)) {
            throw unreadable("id");
        }
        return Long.parseLong(id);
    }

    static Optional<BigDecimal> decimalIfAny(JsonNode parent, String field) {
        return Optional.of(text(parent, field))
                .filter(DECIMAL.asMatchPredicate())
                .map(BigDecimal::new);
    }

    static BigDecimal decimal(JsonNode parent, String field) {
        return decimalIfAny(parent, field).orElseThrow(() -> unreadable(field));
    }

    static Optional<Instant> timeIfAny(JsonNode parent, String field) {
        try {
            return Optional.of(LocalDateTime.parse(text(parent, field)).toInstant(ZoneOffset.UTC));
        } catch (DateTimeException none) {
            return Optional.empty();
        }
    }

    static StoreFailure unreadable(String what) {
        return new StoreFailure(
                StoreFailure.Kind.UNREADABLE, "The reply is not as WooCommerce gives it: see its " + what + ".");
    }
}
