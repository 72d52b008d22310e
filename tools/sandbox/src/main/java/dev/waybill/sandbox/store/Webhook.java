package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.http.Callbacks;
import java.util.Base64;

/** Where a store posts its changed orders, and what it signs them with. */
public record Webhook(String url, String secret) {

    public Webhook {
        if (requireNonNullElse(url, "").isEmpty()
                || requireNonNullElse(secret, "").isEmpty()) {
            throw new IllegalArgumentException("A webhook needs a url and a secret.");
        }
    }

    public String signatureOf(String body) {
        return Base64.getEncoder().encodeToString(Callbacks.hmac("HmacSHA256", secret, body));
    }
}
