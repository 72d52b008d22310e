package dev.waybill.sandbox.shopify;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An id such as {@code gid://shopify/Order/1001}. */
record Gid(String type, long id) {

    private static final Pattern FORM = Pattern.compile("gid://shopify/(\\w+)/(\\d{1,18})");

    static Gid parse(@Nullable Object text) {
        var parts = FORM.matcher(String.valueOf(text));
        if (!parts.matches()) {
            throw new QueryError("argumentLiteralsIncompatible", "Invalid global id '" + text + "'");
        }
        return new Gid(parts.group(1), Long.parseLong(parts.group(2)));
    }

    static long idOf(String type, @Nullable Object text) {
        var gid = parse(text);
        if (!gid.type().equals(type)) {
            throw new QueryError("RESOURCE_NOT_FOUND", "Invalid id: " + text);
        }
        return gid.id();
    }

    @Override
    public String toString() {
        return "gid://shopify/" + type + "/" + id;
    }
}
