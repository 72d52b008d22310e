package dev.waybill.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.web.util.HtmlUtils;

/** A client that keeps cookies and follows no redirect. */
final class Visitor {

    private static final Pattern TOKEN = Pattern.compile("name=\"csrf-token\" content=\"([^\"]+)\"");

    private final HttpClient http =
            HttpClient.newBuilder().cookieHandler(new CookieManager()).build();
    private final String site;

    Visitor(int port) {
        site = "http://127.0.0.1:" + port;
    }

    /** Returns where the dashboard sends them. */
    String logIn(String name, String password) throws Exception {
        String form = "username=" + name + "&password=" + URLEncoder.encode(password, UTF_8);
        return locationOf(post("/login", form, "X-CSRF-TOKEN", token()));
    }

    String token() throws Exception {
        return TOKEN.matcher(get("/login").body())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    HttpResponse<String> get(String path, String... headers) throws Exception {
        return send(request(path, headers));
    }

    HttpResponse<String> post(String path, String form, String... headers) throws Exception {
        return send(request(path, headers)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    /** Without a body. */
    HttpResponse<String> send(String method, String path, String... headers) throws Exception {
        return send(request(path, headers).method(method, HttpRequest.BodyPublishers.noBody()));
    }

    HttpResponse<String> postJson(String path, String json, String... headers) throws Exception {
        return send(request(path, headers)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    /** A page that must open, and on which no user's text is markup. */
    String html(String path) throws Exception {
        var page = get(path);
        assertThat(page.statusCode()).as(path).isEqualTo(200);
        assertThat(page.body()).as(path).doesNotContain("<i id=x>");
        return page.body();
    }

    /** The words of a page or of a part of one, as a person reads them. */
    String read(String path) throws Exception {
        String page = html(path);
        String words = page.substring(Math.max(0, page.indexOf("<main"))).replaceAll("<[^>]*>", " ");
        return HtmlUtils.htmlUnescape(words).replaceAll("\\s+", " ");
    }

    /** As the scripts send a form: JSON if it begins with a brace, where single quotes stand for double ones. */
    HttpResponse<String> submit(String path, String form, String... headers) throws Exception {
        String[] all = Stream.concat(Stream.of("X-CSRF-TOKEN", token(), "HX-Request", "true"), Stream.of(headers))
                .toArray(String[]::new);
        return form.startsWith("{") ? postJson(path, form.replace('\'', '"'), all) : post(path, form, all);
    }

    String locationOf(HttpResponse<String> reply) {
        return reply.headers().firstValue("Location").orElse("").replace(site, "");
    }

    private HttpRequest.Builder request(String path, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(site + path)).header("Accept", "text/html, */*");
        return headers.length == 0 ? request : request.headers(headers);
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
