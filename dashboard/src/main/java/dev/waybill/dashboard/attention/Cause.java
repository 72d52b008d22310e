package dev.waybill.dashboard.attention;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/**
 * The items that are stuck for one reason.
 *
 * @param source the id of the {@link Source} that lists and fixes them
 * @param key what that source knows the cause by
 * @param noun what one item is called
 * @param place where they are, in words
 */
public record Cause(
        String source,
        String key,
        String title,
        String noun,
        String place,
        long count,
        @Nullable Instant oldestAt,
        List<Fix> fixes) {

    public boolean isUnknownMethod() {
        return source.equals("shipments") && key.equals("unknown_method");
    }

    public String link() {
        return "/attention/" + source + "?cause=" + UriUtils.encode(key, UTF_8);
    }

    public String linkTo(Fix fix) {
        return link() + "&fix=" + fix.name();
    }

    public String linkToCount(Fix fix) {
        return linkTo(fix) + "&count";
    }
}
