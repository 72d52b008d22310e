package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.text;

import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreFailure.Kind;
import dev.waybill.orders.store.StoreReply;
import dev.waybill.orders.store.StoreSite;
import dev.waybill.orders.store.StoreText;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Calls one shop. Shopify answers 200 to most of what it refuses, and may send part of the data with its errors. Such a
 * reply is thrown whole, so a null in the data always means that there is no such thing.
 */
final class AdminApi {

    static final String VERSION = "2026-10";

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    private static final int LONGEST_MESSAGE = 300;

    private final StoreSite site;
    private final AccessToken token;

    AdminApi(StoreSite site, AccessToken token) {
        this.site = site;
        this.token = token;
    }

    /** Returns the reply's {@code data}. */
    StoreReply ask(Query query, Map<String, ?> variables) {
        Map<String, Object> body = Map.of("query", query.text(), "variables", variables);
        String used = token.current();
        StoreReply reply = post(body, used);
        // Nothing was done for a token that was refused, so even a mutation can be sent again.
        if (reply.status() == 401 && token.giveUp(used)) {
            reply = post(body, token.current());
        }
        if (!reply.succeeded()) {
            throw failureOf(reply.status());
        }
        if (reply.json().hasNonNull("errors")) {
            throw failureIn(reply.json(), query);
        }
        return new StoreReply(reply.status(), ShopifyJson.object(reply.json(), "data"), reply.at());
    }

    /**
     * Waits a little for the shop's points to come back. It is for a query that is one of several, whose work would be
     * lost otherwise: a long order costs more than a shop ever has at once, and would never be read.
     */
    JsonNode askPatiently(Query query, Map<String, ?> variables) {
        Duration waited = Duration.ZERO;
        while (true) {
            try {
                return ask(query, variables).json();
            } catch (StoreFailure failure) {
                Duration pause = failure.pause().plus(SHORTEST_PAUSE);
                waited = waited.plus(pause);
                if (failure.kind() != Kind.THROTTLED || waited.compareTo(LONGEST_WAIT) > 0) {
                    throw failure;
                }
                sleep(pause);
            }
        }
    }

    void change(Query mutation, Map<String, ?> variables) {
        JsonNode result = ShopifyJson.object(askPatiently(mutation, variables), "result");
        if (!result.path("userErrors").isEmpty()) {
            throw new StoreFailure(
                    Kind.REFUSED, quoted(result.path("userErrors").path(0)));
        }
        if (!result.path("fulfillment").isObject()) {
            throw ShopifyJson.unreadable("fulfillment");
        }
    }

    /** What the app may do. Whoever may write may read. */
    Set<String> scopes() {
        JsonNode app = ShopifyJson.object(ask(Query.SCOPES, Map.of()).json(), "currentAppInstallation");
        return ShopifyJson.list(app, "accessScopes").stream()
                .map(scope -> text(scope, "handle"))
                .flatMap(scope -> Stream.of(scope, scope.replaceFirst("^write_", "read_")))
                .collect(Collectors.toSet());
    }

    static StoreFailure failureOf(int status) {
        return switch (status) {
            case 401 ->
                new StoreFailure(
                        Kind.CREDENTIALS,
                        "Shopify refuses the access token. See that the app is still installed, or give new credentials.");
            case 402 -> new StoreFailure(Kind.UNAVAILABLE, "Shopify has frozen the shop until its bill is paid.");
            case 403 ->
                new StoreFailure(
                        Kind.CREDENTIALS,
                        "Shopify does not let this app into the shop. See that it is installed, and that the address is the shop's own, https://NAME.myshopify.com.");
            case 423 -> new StoreFailure(Kind.UNAVAILABLE, "Shopify has locked the shop. Ask its support.");
            default ->
                new StoreFailure(
                        Kind.UNREADABLE,
                        "No Shopify shop answers at this address (status " + status
                                + "). Give the shop's own, https://NAME.myshopify.com.");
        };
    }

    private StoreReply post(Object body, String accessToken) {
        return site.post(
                "/admin/api/" + VERSION + "/graphql.json", Map.of("X-Shopify-Access-Token", accessToken), body);
    }

    /** An error without a known code is a refusal, as of a cursor, unless a mutation may have taken effect before it. */
    private static StoreFailure failureIn(JsonNode reply, Query query) {
        JsonNode error = reply.path("errors").path(0);
        return switch (text(error.path("extensions"), "code")) {
            case "THROTTLED" -> StoreFailure.throttled(untilAffordable(reply.at("/extensions/cost")));
            case "ACCESS_DENIED" -> new StoreFailure(Kind.CREDENTIALS, "The app lacks a permission. " + quoted(error));
            case "INTERNAL_SERVER_ERROR", "TIMEOUT", "SHOP_INACTIVE" ->
                new StoreFailure(Kind.UNAVAILABLE, quoted(error));
            default ->
                new StoreFailure(query.writes() && reply.has("data") ? Kind.UNAVAILABLE : Kind.REFUSED, quoted(error));
        };
    }

    private static Duration untilAffordable(JsonNode cost) {
        double lacking = cost.path("requestedQueryCost").asDouble(0)
                - cost.at("/throttleStatus/currentlyAvailable").asDouble(0);
        double perSecond = cost.at("/throttleStatus/restoreRate").asDouble(0);
        long millis = lacking > 0 && perSecond > 0 ? (long) (lacking / perSecond * 1000) : 1000;
        return Duration.ofMillis(Math.max(SHORTEST_PAUSE.toMillis(), Math.min(millis, LONGEST_PAUSE.toMillis())));
    }

    private static String quoted(JsonNode error) {
        return "Shopify says: " + StoreText.line(text(error, "message"), LONGEST_MESSAGE);
    }

    private static void sleep(Duration pause) {
        try {
            Thread.sleep(pause.toMillis());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new StoreFailure(Kind.UNAVAILABLE, "Waybill was stopped during the call.");
        }
    }
}
