package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Rejection;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Response;
import dev.waybill.sandbox.http.Router;
import dev.waybill.sandbox.store.Reply;
import dev.waybill.sandbox.store.Stores;
import java.util.Map;

/** A shop's two routes: one for tokens, and one for everything else. */
public final class ShopifyRoutes {

    static final String VERSION = "2026-10";

    private static final Gate.Wording WORDING =
            new Gate.Wording(error(500, "Internal Server Error"), error(429, "Too Many Requests"));

    private final Queries queries = new Queries();
    private final Stores stores;

    public ShopifyRoutes(Stores stores) {
        this.stores = stores;
    }

    public void addTo(Router router) {
        router.add("POST /shopify/{}/admin/oauth/access_token", request -> {
            var store = stores.of(request);
            return store.door().pass(request, Operation.ISSUE_TOKEN, WORDING, () -> Tokens.issue(store, request));
        });
        router.add("POST /shopify/{}/admin/api/" + VERSION + "/graphql.json", this::query);
    }

    static Rejection error(int status, String message) {
        return new Rejection(status, message, Json.object().put("errors", message));
    }

    private Response query(Request request) {
        var store = stores.of(request);
        var call = request.json(Queries.Call.class);
        var operation =
                call.query().lines().anyMatch(line -> line.stripLeading().startsWith("mutation"))
                        ? Operation.MUTATION
                        : Operation.QUERY;
        return store.door().pass(request, operation, WORDING, () -> {
            Tokens.check(store, request);
            return new Reply(200, queries.run(store, call), Map.of("X-Shopify-API-Version", VERSION));
        });
    }
}
