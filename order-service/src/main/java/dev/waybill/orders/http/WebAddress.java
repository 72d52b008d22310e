package dev.waybill.orders.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Checks an address that an operator has typed. */
public final class WebAddress {

    private static final Set<String> SCHEMES = Set.of("http", "https");
    private static final int LAST_PORT = 65_535;

    private WebAddress() {}

    /** What is wrong with it, in words that follow its name. */
    public static Optional<String> faultIn(String text) {
        URI url;
        try {
            url = new URI(text);
        } catch (URISyntaxException unreadable) {
            return Optional.of("is not a URL: " + unreadable.getReason());
        }
        if (url.getScheme() == null || !SCHEMES.contains(url.getScheme().toLowerCase(Locale.ROOT))) {
            return Optional.of("must start with https:// or http://");
        }
        if (url.getHost() == null || url.getPort() > LAST_PORT) {
            return Optional.of("must have a host of letters, digits, dots and hyphens, and a port up to 65535");
        }
        return url.getUserInfo() == null ? Optional.empty() : Optional.of("must not hold a user name or password");
    }
}
