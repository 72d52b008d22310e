package dev.waybill.dashboard.track;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.validation.annotation.Validated;

/** Counts each visitor's pages within a minute. */
@Component
final class Visits {
    static final Duration WINDOW = Duration.ofMinutes(1);

    private static final int IPV6_NETWORK_GROUPS = 4;

    /** How many pages one address gets in a minute. */
    @Validated
    @ConfigurationProperties("waybill.dashboard")
    record Settings(@DefaultValue("60") @Min(1) int trackingPerMinute) {}

    private final Cache<String, AtomicLong> counts =
            Caffeine.newBuilder().maximumSize(50_000).expireAfterWrite(WINDOW).build();
    private final int most;

    Visits(Settings settings) {
        most = settings.trackingPerMinute();
    }

    boolean allow(String address) {
        return requireNonNull(counts.get(visitorAt(address), first -> new AtomicLong()))
                        .incrementAndGet()
                <= most;
    }

    /** One connection to the internet has a whole IPv6 network to itself. */
    private static String visitorAt(String address) {
        String[] ends = address.toLowerCase(Locale.ROOT).split("::", -1);
        if (address.contains(".") || ends.length > 2) {
            return address;
        }
        List<String> groups = new ArrayList<>(groupsOf(ends[0]));
        List<String> last = ends.length == 2 ? groupsOf(ends[1]) : List.of();
        groups.addAll(Collections.nCopies(Math.max(0, 8 - groups.size() - last.size()), "0"));
        groups.addAll(last);
        return String.join(":", groups.subList(0, IPV6_NETWORK_GROUPS));
    }

    private static List<String> groupsOf(String text) {
        return List.of(StringUtils.tokenizeToStringArray(text, ":"));
    }
}
