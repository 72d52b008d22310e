package dev.waybill.servicekit.idempotency;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.idempotency.IdempotencyKey.Name;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;

/**
 * A request's {@code Idempotency-Key}, for a route that itself says what is done once. It gets this by declaring a
 * parameter of this type. Unless it is also {@link InSteps}, a repeat runs it again, all but {@link #commit}, and its
 * reply is not stored. That suits an upload, a file, and a secret that must not be kept.
 */
public final class Once {

    private final HttpServletRequest request;
    private final @Nullable Name name;
    private final Turns turns;
    private final ReplyJson json;
    private final SingletonSupplier<MessageDigest> content = SingletonSupplier.of(Sha256::digest);
    private final SingletonSupplier<String> fingerprint = SingletonSupplier.of(this::takeFingerprint);
    private @Nullable Object body;
    private int steps;

    Once(HttpServletRequest request, Turns turns, ReplyJson json) {
        this.request = request;
        this.name = Name.of(request);
        this.turns = turns;
        this.json = json;
    }

    /** For work that shares a commit, and so stores its keys in batches through {@link IdempotencyKeys}. */
    public @Nullable Name name() {
        return name;
    }

    /** The body of a route that streams it. What has been read at the first commit counts as the request's content. */
    public InputStream body() throws IOException {
        if (name == null) {
            return request.getInputStream();
        }
        content.obtain().update((request.getContentType() + "\n").getBytes(UTF_8));
        return new DigestInputStream(request.getInputStream(), content.obtain());
    }

    /** Makes the change in one transaction, which also stores its result. A repeat gets that result instead. */
    public <T> T commit(Class<T> type, Supplier<T> change) {
        return name == null
                ? turns.commit(change)
                : turns.commitOnce(nextStep(), stored -> json.read(stored, type), change, json::writeIfItFits);
    }

    void setBody(@Nullable Object parsed) {
        body = parsed;
    }

    IdempotencyKey nextStep() {
        return new IdempotencyKey(requireNonNull(name), steps++, fingerprint.obtain());
    }

    private String takeFingerprint() {
        MessageDigest digest = content.obtain();
        if (body != null) {
            json.digest(body, digest);
        }
        String route = "\n" + request.getRequestURI() + "?" + request.getQueryString();
        return HexFormat.of().formatHex(digest.digest(route.getBytes(UTF_8)));
    }
}
