package dev.waybill.benchmarks.dashboard;

import dev.waybill.testkit.Api;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks for whole pages as a user who has logged in. */
final class Reader {

    private static final Pattern TOKEN = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"");

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();
    private final String site;
    private final String token;

    Reader(String site, String user, String password) throws IOException, InterruptedException {
        this.site = site;
        String form = "username=" + user + "&password=" + Api.encode(password) + "&_csrf="
                + Api.encode(tokenIn(read("/login", "Log in")));
        var login = HttpRequest.newBuilder(URI.create(site + "/login"))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
        http.send(login.build(), HttpResponse.BodyHandlers.discarding());
        token = tokenIn(read("/bench/batches", "Batches"));
    }

    /** Fails unless the page holds the expected text, so that a quick error never counts as a quick page. */
    String read(String path, String expected) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(URI.create(site + path)), path, expected);
    }

    /** Sends a form as the pages' scripts do, and checks the answer as {@link #read} does. */
    String post(String path, String form, @Nullable String version, String expected)
            throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(site + path))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .header("HX-Request", "true")
                .header("X-CSRF-TOKEN", token)
                .header("Idempotency-Key", UUID.randomUUID().toString())
                .POST(HttpRequest.BodyPublishers.ofString(form));
        return send(version == null ? request : request.header("If-Match", version), path + " " + form, expected);
    }

    private static String tokenIn(String page) {
        return TOKEN.matcher(page).results().findFirst().orElseThrow().group(1);
    }

    private String send(HttpRequest.Builder request, String path, String expected)
            throws IOException, InterruptedException {
        var page = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (page.statusCode() != 200
                || !page.body().contains(expected)
                || page.body().contains("is missing from this page")) {
            throw new IllegalStateException(
                    "%s answered %d, and not a whole page with: %s".formatted(path, page.statusCode(), expected));
        }
        return page.body();
    }
}
