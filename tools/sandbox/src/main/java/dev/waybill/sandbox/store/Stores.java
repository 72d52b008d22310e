package dev.waybill.sandbox.store;

import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Router;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stores of one kind. Every name is one, and is empty until a shopkeeper fills it. */
public final class Stores implements AutoCloseable {

    private static final Pattern NAME = Pattern.compile("[a-z0-9-]{1,60}");

    private final Map<String, Store> open = new ConcurrentHashMap<>();
    private final String kind;
    private final @Nullable Path data;
    private final Gate gate;
    private final Webhooks webhooks;

    public Stores(String kind, @Nullable Path data, Gate gate, Webhooks webhooks) {
        this.kind = kind;
        this.data = data;
        this.gate = gate;
        this.webhooks = webhooks;
    }

    /** Adds the routes through which a shopkeeper works. */
    public void addTo(Router router) {
        new ShopkeeperRoutes(this, router, "/stores/" + kind + "/{}").add();
    }

    /** The store that the first variable of the path names. */
    public Store of(Request request) {
        var name = request.path().group(1);
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("A store's name is up to 60 small letters, digits and hyphens.");
        }
        return open.computeIfAbsent(
                name,
                unused ->
                        new Store(name, data == null ? null : data.resolve(kind).resolve(name), gate, webhooks));
    }

    @Override
    public void close() {
        open.values().forEach(Store::close);
    }
}
