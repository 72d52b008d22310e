package dev.waybill.dashboard.webhooks;

import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The events that an endpoint has not had.
 *
 * @param waiting those that go only if a person sends them
 */
record Backlog(
        long waiting,
        long untried,
        long retrying,
        long notKept,
        @Nullable Instant notKeptUntil) {

    /** Of sending so many again. It has ended when each has had one attempt. */
    Outcome outcome(long resent, @Nullable String stoppage) {
        String events = Show.count(resent, "event");
        if (resent == 0) {
            return Outcome.done("The endpoint has missed nothing, so nothing was sent.");
        }
        if (untried > 0) {
            return Outcome.underWay(stoppage == null ? "Sending " + events + "." : "Not sent yet. " + stoppage);
        }
        return waiting + retrying == 0
                ? Outcome.done("The endpoint has taken " + events + ".")
                : Outcome.warning("The endpoint has still not taken " + Show.count(waiting + retrying, "event")
                        + ". The list says why.");
    }
}
