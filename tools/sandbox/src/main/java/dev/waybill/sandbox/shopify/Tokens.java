package dev.waybill.sandbox.shopify;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Rejection;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.Reply;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Tally;
import java.util.HexFormat;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** An app's access tokens. Each holds its shop and the time of its issue under a signature, and so outlives a restart. */
final class Tokens {

    private static final int ALMOST_A_DAY = 86_399;
    private static final Pattern FORM = Pattern.compile("shpat_(\\p{XDigit}{12})\\p{XDigit}{20}");

    private Tokens() {}

    /** Takes a form, or JSON. */
    static Reply issue(Store store, Request request) {
        JsonNode fields = request.body().startsWith("{") ? request.json() : Json.MAPPER.valueToTree(request.form());
        var conditions = store.door().conditions();
        if (!fields.path("grant_type").asString("").equals("client_credentials")) {
            throw refusal("invalid_request", "Missing or invalid grant_type");
        }
        if (!fields.path("client_id").asString("").equals(Shopkeeper.CLIENT_ID)) {
            throw refusal("application_cannot_be_found", "Could not find Shopify API application with this api_key");
        }
        if (!fields.path("client_secret").asString("").equals(Shopkeeper.CLIENT_SECRET)) {
            throw refusal("invalid_request", "Missing or invalid client secret");
        }
        if (conditions.has(Mishap.REVOKED_KEY)) {
            throw refusal("app_not_installed", "The application is not installed on this shop.");
        }
        store.door().tally().count(Tally.Of.TOKENS_ISSUED, 1);
        return Reply.ok(Json.object()
                .put("access_token", token(store, System.currentTimeMillis()))
                .put("scope", String.join(",", new Shop(store).scopes()))
                .put("expires_in", conditions.tokenSeconds().orElse(ALMOST_A_DAY)));
    }

    static void check(Store store, Request request) {
        var token = requireNonNullElse(request.headers().getFirst("X-Shopify-Access-Token"), "");
        if (store.door().conditions().has(Mishap.REVOKED_KEY)
                || !(token.equals(Shopkeeper.LASTING_TOKEN) || isFresh(store, token))) {
            throw ShopifyRoutes.error(
                    401, "[API] Invalid API key or access token (unrecognized login or wrong password)");
        }
    }

    private static boolean isFresh(Store store, String token) {
        var parts = FORM.matcher(token);
        long issued = parts.matches() ? Long.parseLong(parts.group(1), 16) : 0;
        long lasts = store.door().conditions().tokenSeconds().orElse(ALMOST_A_DAY) * 1000L;
        return token.equals(token(store, issued)) && System.currentTimeMillis() < issued + lasts;
    }

    private static String token(Store store, long issued) {
        var signature = Callbacks.hmac("HmacSHA256", Shopkeeper.CLIENT_SECRET, store.name() + " " + issued);
        return "shpat_%012x%s".formatted(issued, HexFormat.of().formatHex(signature, 0, 10));
    }

    private static Rejection refusal(String code, String description) {
        return new Rejection(400, description, Json.object().put("error", code).put("error_description", description));
    }
}
