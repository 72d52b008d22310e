package dev.waybill.servicekit.connections;

import dev.waybill.servicekit.connections.Wait.Kind;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says which callers are waited for no longer. A few may be slow for long. A crowd is thinned from its slow end, so it
 * cannot keep out a newcomer who is prompt, as it would if newcomers were refused.
 */
final class Patience {

    private static final Duration MAX_BEHIND = Duration.ofSeconds(30);

    /** Each holds a thread. Of the 400, this leaves the 256 that intake may use. */
    private static final Crowd SENDERS = new Crowd(Kind.SENDING, 128, Duration.ofSeconds(1));

    /** So many are about to hold every thread, which cannot last a second. */
    private static final Crowd RUSH = new Crowd(Kind.SENDING, 320, Duration.ofMillis(200));

    /** Each holds a reply that is too large for the socket's buffers. */
    private static final Crowd READERS = new Crowd(Kind.READING, 6, Duration.ofSeconds(2));

    private Patience() {}

    /** @param surplus by how many the open connections, of all kinds, are too many */
    static <C> List<Wait<C>> exhaustedBy(List<Wait<C>> waits, int surplus) {
        Stream<Wait<C>> crawling = waits.stream()
                .filter(wait -> wait.kind() != Kind.IDLE && wait.behind().compareTo(MAX_BEHIND) > 0);
        Stream<Wait<C>> crowding = Stream.of(SENDERS, RUSH, READERS).flatMap(crowd -> crowd.excessAmong(waits));
        Stream<Wait<C>> idling = waits.stream()
                .filter(wait -> wait.kind() == Kind.IDLE)
                .sorted(Patience.<C>slowestLast().reversed())
                .limit(Math.max(surplus, 0));
        return Stream.concat(Stream.concat(crawling, crowding), idling)
                .distinct()
                .toList();
    }

    private static <C> Comparator<Wait<C>> slowestLast() {
        return Comparator.comparing(Wait::behind);
    }

    /** At most so many callers may be waited for so long. */
    private record Crowd(Kind kind, int most, Duration grace) {

        <C> Stream<Wait<C>> excessAmong(List<Wait<C>> waits) {
            return waits.stream()
                    .filter(wait -> wait.kind() == kind && wait.waited().compareTo(grace) >= 0)
                    .sorted(slowestLast())
                    .skip(most);
        }
    }
}
