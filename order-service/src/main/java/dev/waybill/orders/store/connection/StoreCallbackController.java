package dev.waybill.orders.store.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.orders.store.Platform;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.secrets.Hmac;
import dev.waybill.servicekit.secrets.SecretBox;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A store's webhooks. One only has its order read sooner, so a repeated or late one does no harm. */
@RestController
class StoreCallbackController {

    static final String PATH = "/callbacks/stores/";

    private final Stores stores;
    private final Connections connections;
    private final StoreViews views;
    private final StoreJobs jobs;
    private final SecretBox box;

    StoreCallbackController(Stores stores, Connections connections, StoreViews views, StoreJobs jobs, SecretBox box) {
        this.stores = stores;
        this.connections = connections;
        this.views = views;
        this.jobs = jobs;
        this.box = box;
    }

    /** WooCommerce tries a new webhook with an unsigned form, and wants exactly 200. */
    @PostMapping(path = PATH + "{id}", consumes = MediaType.APPLICATION_FORM_URLENCODED_VALUE)
    void pinged(@PathVariable UUID id) {
        stores.connected(id);
    }

    @PostMapping(PATH + "{id}")
    void orderChanged(@PathVariable UUID id, @RequestHeader HttpHeaders headers, InputStream content)
            throws IOException {
        Store store = stores.connected(id);
        Platform platform = connections.platformOf(store.kind());
        byte[] body = content.readAllBytes();
        byte[] signature = requireNonNullElse(headers.getFirst(platform.signatureHeader()), "")
                .getBytes(UTF_8);
        if (store.webhookSecrets(box).stream()
                .noneMatch(secret -> MessageDigest.isEqual(sign(body, secret), signature))) {
            throw Refusal.of(
                    HttpStatus.UNAUTHORIZED,
                    "bad_signature",
                    "The signature does not match. Check the webhook's secret.");
        }
        views.noteWebhook(id);
        if (store.status() == StoreStatus.ACTIVE) {
            platform.orderNamedIn(headers, parse(body))
                    .ifPresent(order -> jobs.read(id, List.of(order), StoreJobs.SOON));
        }
    }

    private static JsonNode parse(byte[] body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            throw Refusal.badRequest("The body is not JSON.");
        }
    }

    private static byte[] sign(byte[] body, String secret) {
        return Base64.getEncoder().encode(Hmac.sha256(secret.getBytes(UTF_8), body));
    }
}
