package dev.waybill.delivery.carrier.easypost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.shipment.Consignment;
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
@WithEasyPost
class EasyPostClient {

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String PDF_SIGNATURE = "%PDF";

    private final HttpClient http;
    private final ShipmentRequests requests;
    private final String shipmentsUrl;
    private final String authorization;
    private final Duration timeout;

    EasyPostClient(EasyPostSettings settings, ShipmentRequests requests) {
        this.http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        this.requests = requests;
        this.shipmentsUrl = settings.baseUrl().replaceFirst("(/v2)?/?$", "") + "/v2/shipments";
        this.authorization =
                "Basic " + HttpHeaders.encodeBasicAuth(settings.apiKey().strip(), "", UTF_8);
        this.timeout = settings.timeout();
    }

    /** Verifies the address and rates the parcel. This costs no postage. */
    RemoteShipment rate(Consignment order, String installation) throws CarrierError, InterruptedException {
        return call(post("", requests.toRate(order, installation)), RemoteShipment::of);
    }

    RemoteShipment read(String reference) throws CarrierError, InterruptedException {
        return call(request("/" + reference), RemoteShipment::of);
    }

    /** By when their bookings were made. */
    Purchases purchases(Instant from, Instant until, @Nullable String before)
            throws CarrierError, InterruptedException {
        String query = "?purchased=true&page_size=100&start_datetime=%s&end_datetime=%s"
                .formatted(from.truncatedTo(ChronoUnit.SECONDS), until.truncatedTo(ChronoUnit.SECONDS));
        return call(request(before == null ? query : query + "&before_id=" + before), Purchases::of);
    }

    /** Null if nothing was sold, or if EasyPost does not know the booking under this key. */
    RemoteShipment.@Nullable Postage postageOf(String reference) throws CarrierError, InterruptedException {
        try {
            return read(reference).postage();
        } catch (CarrierError error) {
            if (!error.code().equals("NOT_FOUND")) {
                throw error;
            }
            return null;
        }
    }

    List<Rate> rateAgain(String reference) throws CarrierError, InterruptedException {
        return call(post("/" + reference + "/rerate", Map.of()), Rate::allIn);
    }

    RemoteShipment.Postage buy(String reference, Rate rate) throws CarrierError, InterruptedException {
        return call(post("/" + reference + "/buy", Map.of("rate", Map.of("id", rate.id()))), EasyPostClient::postageIn);
    }

    RemoteShipment.Postage refund(String reference) throws CarrierError, InterruptedException {
        return call(post("/" + reference + "/refund", Map.of()), EasyPostClient::postageIn);
    }

    /** Labels lie in a file store, which must not see the key. Not every carrier makes the PDF that was asked for. */
    LabelFile download(URI file) throws CarrierError, InterruptedException {
        HttpResponse<byte[]> reply = send(HttpRequest.newBuilder(file));
        byte[] content = reply.body();
        if (reply.statusCode() != 200 || content.length < PDF_SIGNATURE.length()) {
            throw CarrierError.unknownOutcome("The label's download was answered with " + reply.statusCode());
        }
        boolean pdf = new String(content, 0, PDF_SIGNATURE.length(), UTF_8).equals(PDF_SIGNATURE);
        return new LabelFile(pdf ? MediaType.APPLICATION_PDF : MediaType.IMAGE_PNG, content);
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(shipmentsUrl + path)).header(HttpHeaders.AUTHORIZATION, authorization);
    }

    private HttpRequest.Builder post(String path, Object body) {
        return request(path)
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
