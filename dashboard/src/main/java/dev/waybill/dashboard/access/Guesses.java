package dev.waybill.dashboard.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Slows the guessing of passwords. After some free tries, each further one must wait twice as long as the last, up to
 * a minute. A try counts before its password is checked, so many at once gain nothing.
 *
 * <p>One address runs out of free tries long before the name does. So a stranger's guesses do not keep its owner out,
 * unless they come from many addresses.
 */
final class Guesses {

    private static final int FREE_FOR_AN_ADDRESS = 5;
    private static final int FREE_FOR_A_NAME = 100;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);
    private static final int LONGEST_NAME = 64;

    private record Key(String name, @Nullable String address) {}

    private record Tries(int count, Instant last) {

        Instant nextAllowed(int free) {
            if (count < free) {
                return Instant.MIN;
            }
            return last.plusSeconds(Math.min(2L << Math.min(count - free, 10), LONGEST_WAIT.toSeconds()));
        }
    }

    private final Cache<Key, Tries> tries = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(Duration.ofMinutes(15))
            .build();

    /** Counts the try if it is allowed. Names that do not exist are treated alike. */
    synchronized boolean allow(String name, String address, Instant now) {
        Key here = key(name, address);
        Key anywhere = key(name, null);
        if (mustWait(here, FREE_FOR_AN_ADDRESS, now) || mustWait(anywhere, FREE_FOR_A_NAME, now)) {
            return false;
        }
        for (Key key : List.of(here, anywhere)) {
            tries.asMap().merge(key, new Tries(1, now), (before, one) -> new Tries(before.count() + 1, now));
        }
        return true;
    }

    synchronized void forgive(String name, String address) {
        tries.invalidateAll(List.of(key(name, address), key(name, null)));
    }

    private boolean mustWait(Key key, int free, Instant now) {
        Tries before = tries.getIfPresent(key);
        return before != null && now.isBefore(before.nextAllowed(free));
    }

    private static Key key(String name, @Nullable String address) {
        return new Key(name.substring(0, Math.min(name.length(), LONGEST_NAME)).toLowerCase(Locale.ROOT), address);
    }
}
