package dev.waybill.sandbox.shopify;

import static java.util.Objects.requireNonNull;

import graphql.schema.DataFetcher;
import graphql.schema.DataFetchingEnvironment;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One object of a reply. Its fields are values, or are worked out if the query asks for them. */
final class Fields {

    private final Map<String, DataFetcher<?>> fields = new HashMap<>();
    private String type = "";

    /** An object that can be asked for by its id. */
    static Fields node(String type, long id) {
        var node = new Fields().with("id", new Gid(type, id).toString());
        node.type = type;
        return node;
    }

    static Fields of(String name, @Nullable Object value) {
        return new Fields().with(name, value);
    }

    Fields with(String name, @Nullable Object value) {
        fields.put(name, asked -> value);
        return this;
    }

    /** Shopify has null where nothing was typed. */
    Fields text(String name, @Nullable String value) {
        return with(name, value == null || value.isEmpty() ? null : value);
    }

    Fields time(String name, @Nullable Instant at) {
        return with(name, at == null ? null : at.truncatedTo(ChronoUnit.SECONDS).toString());
    }

    Fields computed(String name, DataFetcher<? extends @Nullable Object> value) {
        fields.put(name, value);
        return this;
    }

    String type() {
        return type;
    }

    @Nullable
    Object get(DataFetchingEnvironment asked) throws Exception {
        var name = asked.getField().getName();
        return requireNonNull(fields.get(name), name).get(asked);
    }
}
