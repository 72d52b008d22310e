package dev.waybill.dashboard.services;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.WireName;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/** A path under {@code /api/v1} with its query. Values are always encoded, so a user's text cannot change the route. */
public final class Route {

    private final String encoded;
    private final @Nullable String version;

    private Route(String encoded, @Nullable String version) {
        this.encoded = encoded;
        this.version = version;
    }

    /** Fills each {@code {name}} of the template in turn. */
    public static Route to(String template, Object... values) {
        return new Route(
                UriComponentsBuilder.fromPath("/api/v1" + template)
                        .encode()
                        .buildAndExpand(values)
                        .toUriString(),
                null);
    }

    /** Adds to the query, unless the value is null. */
    public Route with(String name, @Nullable Object value) {
        if (value == null) {
            return this;
        }
        String text = value instanceof WireName wire ? wire.wireName() : value.toString();
        return new Route(
                encoded + (encoded.contains("?") ? "&" : "?") + name + "=" + UriUtils.encode(text, UTF_8), version);
    }

    public Route page(@Nullable String cursor, int limit) {
        return with("cursor", cursor).with("limit", limit);
    }

    /** A page of the size that lists are shown in. */
    public Route page(@Nullable String cursor) {
        return page(cursor, 50);
    }

    /** Makes the change only if the record is still the {@link Versioned version} that the form was drawn from. */
    public Route ifUnchanged() {
        return ifStill(FormKey.version().orElse(null));
    }

    /** The same for a version that was read just now. Null is no condition. */
    public Route ifStill(@Nullable String expected) {
        return new Route(encoded, expected);
    }

    @Nullable
    String version() {
        return version;
    }

    URI at(URI service) {
        return URI.create(StringUtils.trimTrailingCharacter(service.toString(), '/') + encoded);
    }
}
