package dev.waybill.dashboard.attention;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One fix of the items that a person confirmed, from its start to the end of the last of them. An item that has left
 * its cause is not touched, and neither is one that has joined it.
 */
final class Fixing implements Supplier<Outcome> {

    private static final int AT_ONCE = 500;
    private static final Duration LONGEST_START = Duration.ofSeconds(20);
    private static final Duration LONGEST_LOOK = Duration.ofMillis(500);
    /** A look ends after this many that are still under way, since those behind them mostly are too. */
    private static final int UNENDED_IN_A_LOOK = 3;

    private final Source source;
    private final Cause cause;
    private final Fix fix;
    private final Show show;
    private final Deque<String> underWay = new ArrayDeque<>();
    private long done;
    private long failed;
    private long gone;
    private long notTried;
    private @Nullable String firstFailure;
    private String waitsFor = "";

    Fixing(Source source, Cause cause, Fix fix, Show show) {
        this.source = source;
        this.cause = cause;
        this.fix = fix;
        this.show = show;
    }

    synchronized Fixing start(List<String> confirmed) {
        Set<String> unseen = new HashSet<>(confirmed);
        Instant deadline = Instant.now().plus(LONGEST_START);
        String cursor = null;
        do {
            var page = source.items(cause.key(), cursor, AT_ONCE);
            List<String> ids =
                    page.items().stream().map(Item::id).filter(unseen::remove).toList();
            if (!ids.isEmpty()) {
                count(source.apply(fix, cause.key(), ids));
            }
            cursor = page.next();
        } while (cursor != null && !unseen.isEmpty() && Instant.now().isBefore(deadline));
        gone = cursor == null ? unseen.size() : 0;
        notTried = unseen.size() - gone;
        return this;
    }

    @Override
    public synchronized Outcome get() {
        look();
        var text = new StringJoiner(" ");
        if (!underWay.isEmpty()) {
            text.add(("Under way for " + things(underWay.size()) + ". " + waitsFor).strip());
        }
        if (done > 0) {
            text.add(fix.report(things(done)));
        }
        if (failed > 0) {
            text.add("It did not work for %s. %s"
                    .formatted(things(failed), requireNonNullElse(firstFailure, "The list says why.")));
        }
        if (gone > 0) {
            text.add("Nothing was done to " + things(gone) + " that had left this list.");
        }
        if (notTried > 0) {
            text.add("There was no time for " + things(notTried) + ". Fix those again.");
        }
        return new Outcome(state(), text.toString());
    }

    private void count(Fixed fixed) {
        done += fixed.done();
        underWay.addAll(fixed.begun());
        failed += fixed.notDone();
        firstFailure = firstFailure != null ? firstFailure : fixed.firstRefusal();
    }

    private void look() {
        Instant deadline = Instant.now().plus(LONGEST_LOOK);
        int unended = 0;
        while (unended < Math.min(UNENDED_IN_A_LOOK, underWay.size())
                && Instant.now().isBefore(deadline)) {
            Outcome outcome = source.outcome(fix, cause.key(), underWay.getFirst(), show);
            String id = underWay.removeFirst();
            if (!outcome.ended()) {
                unended++;
                underWay.addLast(id);
                waitsFor = outcome.text();
            } else {
                count(outcome.state() == Outcome.State.DONE ? Fixed.ONE : Fixed.refused(outcome.text()));
            }
        }
    }

    private Outcome.State state() {
        if (!underWay.isEmpty()) {
            return Outcome.State.UNDER_WAY;
        }
        if (failed + gone + notTried == 0) {
            return Outcome.State.DONE;
        }
        return done == 0 && failed > 0 ? Outcome.State.FAILED : Outcome.State.WARNING;
    }

    private String things(long count) {
        return Show.count(count, cause.noun());
    }
}
