package dev.waybill.dashboard.services;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls one service with the dashboard's key, in the name of the user who is logged in. Every method throws
 * {@link Refused} or {@link ServiceDown} rather than return anything but a success.
 */
public final class Service {

    /** For changes and files, which a person has asked for and will wait for. */
    private static final Duration PATIENCE = Duration.ofHours(1);

    private static final int LARGEST_PAGE = 500;

    private final String id;
    private final String name;
    private final URI url;
    private final JsonMapper json;
    private final RestClient reads;
    private final RestClient changes;
    private final RestClient files;

    Service(String id, String name, URI url, ServiceSettings settings, JsonMapper json) {
        this.id = id;
        this.name = name;
        this.url = url;
        this.json = json;
        var http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(2))
                .build();
        reads = client(http, settings.apiKey(), settings.timeout());
        changes = client(http, settings.apiKey(), settings.timeout().multipliedBy(12));
        files = client(http, settings.apiKey(), PATIENCE);
    }

    public String id() {
        return id;
    }

    /** Such as "order service". */
    public String name() {
        return name;
    }

    public <T> T get(Route route, Class<T> type) {
        return call(request(reads, HttpMethod.GET, route, null), reply -> json.readValue(reply.getBody(), type));
    }

    /** For a form that edits what is read. */
    public <T> Versioned<T> versioned(Route route, Class<T> type) {
        return call(
                request(reads, HttpMethod.GET, route, null),
                reply -> new Versioned<>(
                        json.readValue(reply.getBody(), type),
                        reply.getHeaders().getETag()));
    }

    /** Empty if the service knows of no such thing. */
    public <T> Optional<T> find(Route route, Class<T> type) {
        try {
            return Optional.of(get(route, type));
        } catch (Refused refused) {
            if (refused.problem().status() == 404) {
                return Optional.empty();
            }
            throw refused;
        }
    }

    public <T> Page<T> page(Route route, Class<T> item) {
        return page(reads, HttpMethod.GET, route, item);
    }

    /** For a list that the service must ask somebody else for. It waits as long as a change does. */
    public <T> Page<T> awaitPage(Route route, Class<T> item) {
        return page(changes, HttpMethod.GET, route, item);
    }

    /** Waits as {@link #awaitPage} does. */
    public <T> T await(Route route, Class<T> type) {
        return call(request(changes, HttpMethod.GET, route, null), reply -> json.readValue(reply.getBody(), type));
    }

    private <T> Page<T> page(RestClient client, HttpMethod method, Route route, Class<T> item) {
        JavaType type = json.getTypeFactory().constructParametricType(Page.class, item);
        return call(request(client, method, route, null), reply -> json.<Page<T>>readValue(reply.getBody(), type));
    }

    /** Every page of a list that is short by nature. */
    public <T> List<T> all(Route route, Class<T> item) {
        List<T> items = new ArrayList<>();
        String cursor = null;
        do {
            Page<T> page = page(route.page(cursor, LARGEST_PAGE), item);
            items.addAll(page.items());
            cursor = page.next();
        } while (cursor != null);
        return items;
    }

    public <T> T post(Route route, @Nullable Object body, Class<T> type) {
        return call(request(changes, HttpMethod.POST, route, body), reply -> json.readValue(reply.getBody(), type));
    }

    public <T> Page<T> postForPage(Route route, Class<T> item) {
        return page(changes, HttpMethod.POST, route, item);
    }

    public <T> T put(Route route, Object body, Class<T> type) {
        return call(request(changes, HttpMethod.PUT, route, body), reply -> json.readValue(reply.getBody(), type));
    }

    public void post(Route route) {
        send(HttpMethod.POST, route, null);
    }

    public void send(HttpMethod method, Route route, @Nullable Object body) {
        call(request(changes, method, route, body), ClientHttpResponse::getStatusCode);
    }

    public <T> T upload(Route route, Resource file, MediaType contentType, Class<T> type) {
        var request = request(files, HttpMethod.POST, route, null)
                .headers(headers -> FormKey.passOn(headers, route.at(url) + " " + contentType, file))
                .contentType(contentType)
                .body(file);
        return call(request, reply -> json.readValue(reply.getBody(), type));
    }

    /** Streams a file to the browser, always as an attachment, so that nothing in it can run as part of this site. */
    public void download(HttpMethod method, Route route, @Nullable Object body, HttpServletResponse browser) {
        call(request(files, method, route, body), reply -> {
            HttpHeaders headers = reply.getHeaders();
            var attachment = ContentDisposition.attachment()
                    .filename(headers.getContentDisposition().getFilename());
            browser.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION, attachment.build().toString());
            browser.setContentType(headers.getFirst(HttpHeaders.CONTENT_TYPE));
            return reply.getBody().transferTo(browser.getOutputStream());
        });
    }

    private RestClient.RequestBodySpec request(
            RestClient client, HttpMethod method, Route route, @Nullable Object body) {
        var request = client.method(method).uri(route.at(url)).headers(Person::nameIn);
        if (route.version() != null) {
            request.header(HttpHeaders.IF_MATCH, route.version());
        }
        byte[] content = body == null ? new byte[0] : json.writeValueAsBytes(body);
        if (method.equals(HttpMethod.POST)) {
            request.headers(
                    headers -> FormKey.passOn(headers, route.at(url).toString(), new ByteArrayResource(content)));
        }
        return body == null
                ? request
                : request.contentType(MediaType.APPLICATION_JSON).body(content);
    }

    private interface Reading<T> {
        T of(ClientHttpResponse reply) throws IOException;
    }

    private <T> T call(RestClient.RequestBodySpec request, Reading<T> reading) {
        try {
            return request.exchangeForRequiredValue((sent, reply) -> {
                if (!reply.getStatusCode().is2xxSuccessful()) {
                    throw failureIn(reply);
                }
                return reading.of(reply);
            });
        } catch (ResourceAccessException | JacksonIOException noAnswer) {
            throw new ServiceDown(this, "is not answering.");
        } catch (JacksonException notOurs) {
            throw new ServiceDown(this, "gave an answer that the dashboard cannot read. Check its URL and version.");
        }
    }

    private RuntimeException failureIn(ClientHttpResponse reply) throws IOException {
        int status = reply.getStatusCode().value();
        if (!MediaType.APPLICATION_PROBLEM_JSON.isCompatibleWith(
                reply.getHeaders().getContentType())) {
            return new ServiceDown(this, "answered with status " + status + ".");
        }
        Problem problem = json.readValue(reply.getBody(), Problem.class);
        if ("log_in_ended".equals(problem.code())) {
            // Not a refusal of the change itself, which a driver's phone would take as the last word on a report.
            return new ServiceDown(this, "says that your account has changed. Log in again.");
        }
        if (status == 401 || (status == 403 && !Person.isRestricted())) {
            return new ServiceDown(this, "refuses the dashboard's key. It must be an admin key that may name users.");
        }
        // With 502 the service is well, and tells of a system behind it.
        return status >= 500 && status != 502
                ? new ServiceDown(this, "is in trouble. " + problem.detail())
                : new Refused(problem);
    }

    static RestClient client(HttpClient http, String key, Duration timeout) {
        var requests = new JdkClientHttpRequestFactory(http);
        requests.setReadTimeout(timeout);
        return RestClient.builder()
                .requestFactory(requests)
                .defaultHeader(HttpHeaders.AUTHORIZATION, "Bearer " + key)
                .build();
    }
}
