package dev.waybill.orders.store.shopify;

import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreFailure.Kind;
import dev.waybill.orders.store.StoreReply;
import dev.waybill.orders.store.StoreSite;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What opens one shop's API. An app's client id and secret are traded for a token that lasts a day. An app from before
 * 2026 has one that lasts for good, which may be given as the key or as the secret.
 */
final class AccessToken {

    private static final String LASTING = "shpat_";
    private static final Pattern FORM = Pattern.compile("[!-~]{1,2000}");
    private static final Pattern CODE = Pattern.compile("[a-z_]{1,60}");

    private final StoreSite site;
    private final String key;
    private final String secret;
    private @Nullable String issued;
    private Instant renewAt = Instant.MIN;

    AccessToken(StoreSite site, String key, String secret) {
        this.site = site;
        this.key = key;
        this.secret = secret;
    }

    String current() {
        String token = lasting().orElseGet(this::traded);
        if (!FORM.matcher(token).matches()) {
            throw new StoreFailure(Kind.CREDENTIALS, "An access token has no spaces or accents. Copy it again.");
        }
        return token;
    }

    /** Forgets a token that the shop has refused, and says whether another can be had. */
    synchronized boolean giveUp(String refused) {
        if (refused.equals(issued)) {
            issued = null;
        }
        return lasting().isEmpty();
    }

    private Optional<String> lasting() {
        return Stream.of(secret, key).filter(given -> given.startsWith(LASTING)).findFirst();
    }

    private synchronized String traded() {
        Instant now = Instant.now();
        if (issued == null || now.isAfter(renewAt)) {
            StoreReply reply = site.postForm(
                    "/admin/oauth/access_token",
                    Map.of("grant_type", "client_credentials", "client_id", key, "client_secret", secret));
            if (!reply.succeeded()) {
                throw refusalIn(reply);
            }
            issued = ShopifyJson.required(reply.json(), "access_token");
            // Early, so that none runs out between a read and the write that depends on it.
            renewAt = now.plusSeconds(reply.json().path("expires_in").intValue(0) * 9L / 10);
        }
        return issued;
    }

    private static StoreFailure refusalIn(StoreReply reply) {
        if (reply.status() != 400 && reply.status() != 401) {
            return AdminApi.failureOf(reply.status());
        }
        String code = ShopifyJson.text(reply.json(), "error");
        return new StoreFailure(
                Kind.CREDENTIALS,
                switch (code) {
                    case "app_not_installed" ->
                        "The app is not installed on this shop. Install it from the Dev Dashboard.";
                    case "shop_not_permitted" ->
                        "The app belongs to another organization than the shop. Make it in the shop's own Dev Dashboard.";
                    default ->
                        "Shopify refuses the client id and secret"
                                + (CODE.matcher(code).matches() ? " (" + code + ")" : "")
                                + ". Copy both from the app's settings, and see that it is installed on this shop.";
                });
    }
}
