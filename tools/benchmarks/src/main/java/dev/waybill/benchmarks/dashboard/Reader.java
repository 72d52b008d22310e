package dev.waybill.benchmarks.dashboard;

import dev.waybill.testkit.Api;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Pattern;

/** Asks for whole pages as a user who has logged in. */
final class Reader {

    private static final Pattern TOKEN = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"");

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();
    private final String site;

    Reader(String site, String user, String password) throws IOException, InterruptedException {
        this.site = site;
        String token = TOKEN.matcher(read("/login", "Log in"))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        String form = "username=" + user + "&password=" + Api.encode(password) + "&_csrf=" + Api.encode(token);
        var login = HttpRequest.newBuilder(URI.create(site + "/login"))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
        http.send(login.build(), HttpResponse.BodyHandlers.discarding());
    }

    /** Fails unless the page holds the expected text, so that a quick error never counts as a quick page. */
    String read(String path, String expected) throws IOException, InterruptedException {
        var page = http.send(
                HttpRequest.newBuilder(URI.create(site + path)).build(), HttpResponse.BodyHandlers.ofString());
        if (page.statusCode() != 200
                || !page.body().contains(expected)
                || page.body().contains("is missing from this page")) {
            throw new IllegalStateException(
                    "%s answered %d, and not a whole page with: %s".formatted(path, page.statusCode(), expected));
        }
        return page.body();
    }
}
