package dev.waybill.delivery.carrier.easypost.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.method.Account;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.rate.Rate;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** EasyPost's API, version 2. It repeats no call by itself: only the caller knows whether that is safe. */
@Component
public class EasyPostClient {

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String PDF_SIGNATURE = "%PDF";

    private interface Keyed<T> {
        T callWith(String key) throws CarrierError, InterruptedException;
    }

    private final HttpClient http;
    private final Setups setups;
    private final FormerKeys formerKeys;
    private final String root;
    private final Duration timeout;

    EasyPostClient(EasyPostSettings settings, Setups setups, FormerKeys formerKeys) {
        this.http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        this.setups = setups;
        this.formerKeys = formerKeys;
        this.root = settings.baseUrl().replaceFirst("(/v2)?/?$", "") + "/v2";
        this.timeout = settings.timeout();
    }

    /** Rates a parcel. This costs no postage. */
    public RemoteShipment rate(ShipmentRequest parcel) throws CarrierError, InterruptedException {
        return call(post(key(), "/shipments", parcel.toJson()), RemoteShipment::of);
    }

    public RemoteShipment read(String reference) throws CarrierError, InterruptedException {
        return atItsAccount(key -> call(request(key, "/shipments/" + reference), RemoteShipment::of));
    }

    /** By when their bookings were made. */
    public Purchases purchases(Instant from, Instant until, @Nullable String before)
            throws CarrierError, InterruptedException {
        String query = "/shipments?purchased=true&page_size=100&start_datetime=%s&end_datetime=%s"
                .formatted(from.truncatedTo(ChronoUnit.SECONDS), until.truncatedTo(ChronoUnit.SECONDS));
        return call(request(key(), before == null ? query : query + "&before_id=" + before), Purchases::of);
    }

    /** Null if nothing was sold, or if EasyPost knows the booking under no key. */
    public RemoteShipment.@Nullable Postage postageOf(String reference) throws CarrierError, InterruptedException {
        try {
            return read(reference).postage();
        } catch (CarrierError error) {
            if (!error.isNotFound()) {
                throw error;
            }
            return null;
        }
    }

    public List<Rate> rateAgain(String reference) throws CarrierError, InterruptedException {
        return call(post(key(), "/shipments/" + reference + "/rerate", Map.of()), RemoteShipment::ratesIn);
    }

    public RemoteShipment.Postage buy(String reference, Rate rate) throws CarrierError, InterruptedException {
        return call(
                post(key(), "/shipments/" + reference + "/buy", Map.of("rate", Map.of("id", rate.id()))),
                EasyPostClient::postageIn);
    }

    public RemoteShipment.Postage refund(String reference) throws CarrierError, InterruptedException {
        return atItsAccount(
                key -> call(post(key, "/shipments/" + reference + "/refund", Map.of()), EasyPostClient::postageIn));
    }

    /** EasyPost converts only a label that it made as a picture. Null if it gives no ZPL. */
    public @Nullable URI convertToZpl(String reference) throws CarrierError, InterruptedException {
        String path = "/shipments/" + reference + "/label?file_format=ZPL";
        return atItsAccount(key -> call(request(key, path), EasyPostClient::postageIn))
                .zpl();
    }

    /** EasyPost puts a shipment on one of these at most, and refuses a second. */
    public ScanForm manifest(List<String> references) throws CarrierError, InterruptedException {
        var shipments = references.stream().map(id -> Map.of("id", id)).toList();
        String owner = atItsAccount(key -> call(request(key, "/shipments/" + references.get(0)), known -> key));
        return call(post(owner, "/scan_forms", Map.of("shipments", shipments)), ScanForm::of);
    }

    public ScanForm readManifest(String id) throws CarrierError, InterruptedException {
        return atItsAccount(key -> call(request(key, "/scan_forms/" + id), ScanForm::of));
    }

    /** Files lie in a store that must not see the key. Not every carrier makes the format that was asked for. */
    public LabelFile download(URI file) throws CarrierError, InterruptedException {
        HttpResponse<byte[]> reply = send(HttpRequest.newBuilder(file));
        byte[] content = reply.body();
        if (reply.statusCode() != 200 || content.length < PDF_SIGNATURE.length()) {
            throw CarrierError.unknownOutcome("A file's download was answered with " + reply.statusCode());
        }
        String start = new String(content, 0, Math.min(content.length, 256), UTF_8);
        if (start.startsWith(PDF_SIGNATURE)) {
            return new LabelFile(MediaType.APPLICATION_PDF, content);
        }
        return new LabelFile(
                !start.startsWith("PNG", 1) && start.contains("^XA") ? LabelFile.ZPL : MediaType.IMAGE_PNG, content);
    }

    /** What the account in force does not know may be a former one's. Nothing is ever bought through here. */
    private <T> T atItsAccount(Keyed<T> call) throws CarrierError, InterruptedException {
        String inForce = key();
        try {
            return call.callWith(inForce);
        } catch (CarrierError error) {
            if (!error.isNotFound()) {
                throw error;
            }
            for (String former : formerKeys.otherThan(inForce)) {
                try {
                    return call.callWith(former);
                } catch (CarrierError other) {
                    if (!other.isNotFound() && other.kind() != CarrierError.Kind.REFUSED_KEY) {
                        throw other;
                    }
                }
            }
            throw error;
        }
    }

    private String key() throws CarrierError {
        Account account = setups.current().account();
        if (!account.hasKey()) {
            throw CarrierError.of(
                    CarrierError.Kind.REFUSED_KEY, requireNonNullElse(account.unreadable(), "There is no key"));
        }
        return account.apiKey();
    }

    private HttpRequest.Builder request(String key, String path) {
        return HttpRequest.newBuilder(URI.create(root + path))
                .header(HttpHeaders.AUTHORIZATION, "Basic " + HttpHeaders.encodeBasicAuth(key, "", UTF_8));
    }

    private HttpRequest.Builder post(String key, String path, Object body) {
        return request(key, path)
                .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .POST(BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)));
    }

    private <T> T call(HttpRequest.Builder request, Function<JsonNode, T> reader)
            throws CarrierError, InterruptedException {
        HttpResponse<byte[]> reply = send(request);
        if (reply.statusCode() / 100 != 2) {
            throw CarrierError.answered(reply.statusCode(), errorIn(reply.body()));
        }
        try {
            return reader.apply(JSON.readTree(reply.body()));
        } catch (RuntimeException unreadable) {
            throw CarrierError.unknownOutcome("EasyPost's reply could not be read");
        }
    }

    /** The client's own time-out ends with the headers, and this one covers the body too. */
    private HttpResponse<byte[]> send(HttpRequest.Builder request) throws CarrierError, InterruptedException {
        CompletableFuture<HttpResponse<byte[]>> reply = http.sendAsync(request.build(), BodyHandlers.ofByteArray());
        try {
            return reply.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            throw CarrierError.unknownOutcome("EasyPost did not answer within " + timeout.toMillis() + " ms");
        } catch (ExecutionException broken) {
            throw CarrierError.unknownOutcome("The connection to EasyPost failed: " + broken.getCause());
        } finally {
            reply.cancel(true);
        }
    }

    private static RemoteShipment.Postage postageIn(JsonNode reply) {
        return requireNonNull(RemoteShipment.of(reply).postage());
    }

    private static JsonNode errorIn(byte[] body) {
        try {
            return JSON.readTree(body).path("error");
        } catch (JacksonException notJson) {
            return JSON.missingNode();
        }
    }
}
