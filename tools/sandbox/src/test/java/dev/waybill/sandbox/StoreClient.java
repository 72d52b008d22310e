package dev.waybill.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.sandbox.http.Forms;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Shopkeeper;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.Map;

/** Speaks to one store as its apps do. */
record StoreClient(Shopkeeper shop) {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Client.Answer get(String path) {
        return call(wooCommerce(path));
    }

    Client.Answer send(String method, String path, Map<String, Object> body) {
        return call(wooCommerce(path).method(method, json(body)));
    }

    InputStream stream(String path) {
        return HTTP.sendAsync(wooCommerce(path).build(), HttpResponse.BodyHandlers.ofInputStream())
                .join()
                .body();
    }

    Client.Answer token(String secret) {
        var form = Map.of("grant_type", "client_credentials", "client_id", shop.key(), "client_secret", secret);
        return call(HttpRequest.newBuilder(URI.create(shop.url() + "/admin/oauth/access_token"))
                .POST(HttpRequest.BodyPublishers.ofString(Forms.encode(form))));
    }

    Client.Answer query(String query) {
        return query(query, Shopkeeper.LASTING_TOKEN);
    }

    Client.Answer query(String query, String token) {
        return call(HttpRequest.newBuilder(URI.create(shop.url() + "/admin/api/2026-10/graphql.json"))
                .header("X-Shopify-Access-Token", token)
                .POST(json(Map.of("query", query))));
    }

    private HttpRequest.Builder wooCommerce(String path) {
        var login = Base64.getEncoder().encodeToString((shop.key() + ":" + shop.secret()).getBytes(UTF_8));
        return HttpRequest.newBuilder(URI.create(shop.url() + "/wp-json/wc/v3" + path))
                .header("Authorization", "Basic " + login);
    }

    private static HttpRequest.BodyPublisher json(Object body) {
        return HttpRequest.BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body));
    }

    private static Client.Answer call(HttpRequest.Builder request) {
        return new Client.Answer(HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join());
    }
}
