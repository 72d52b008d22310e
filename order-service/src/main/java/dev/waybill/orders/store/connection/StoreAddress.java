package dev.waybill.orders.store.connection;

import dev.waybill.orders.http.WebAddress;
import dev.waybill.servicekit.problem.Refusal;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;

/** A store's address in one spelling, so that no store is connected twice. */
final class StoreAddress {

    /** What people paste along with it. */
    private static final Pattern TAIL = Pattern.compile("(/wp-admin(/.*)?|/wp-json(/.*)?|/admin(/.*)?)?/*$");

    private StoreAddress() {}

    static String of(String typed) {
        String text = typed.contains("://") ? typed.strip() : "https://" + typed.strip();
        WebAddress.faultIn(text).ifPresent(fault -> {
            throw Refusal.invalid("/url", fault);
        });
        URI url = URI.create(text);
        String scheme = url.getScheme().toLowerCase(Locale.ROOT);
        boolean usualPort = url.getPort() == -1 || url.getPort() == (scheme.equals("https") ? 443 : 80);
        return scheme + "://" + url.getHost().toLowerCase(Locale.ROOT) + (usualPort ? "" : ":" + url.getPort())
                + TAIL.matcher(url.getRawPath()).replaceFirst("");
    }
}
