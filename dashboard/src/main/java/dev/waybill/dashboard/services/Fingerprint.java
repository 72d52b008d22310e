package dev.waybill.dashboard.services;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;

/** A version for what a page shows of a record that has none of its own. It is used as a {@link Versioned} one is. */
public final class Fingerprint {

    private Fingerprint() {}

    public static String of(@Nullable Object... shown) {
        return '"' + DigestUtils.md5DigestAsHex(Arrays.toString(shown).getBytes(UTF_8)) + '"';
    }

    /** Refuses a form that was drawn from anything else. */
    public static void expect(String current, String whatChanged) {
        if (!FormKey.version().orElse(current).equals(current)) {
            throw Refused.stale(whatChanged);
        }
    }
}
