package dev.waybill.dashboard.sms;

import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Whether and how text messages are sent.
 *
 * @param problem why nothing is being sent now, if that is so
 * @param heldUntil when sending is tried again by itself
 */
record Account(
        boolean configured,
        String from,
        BigDecimal perSecond,
        String quietHours,
        @Nullable String problem,
        @Nullable Instant heldUntil,
        boolean paused,
        long failedJobs) {

    static Account of(Service orders) {
        return orders.get(Route.to("/sms"), Account.class);
    }

    public String pace() {
        return perSecond.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }

    /** Why nothing is being sent, and until when. */
    public @Nullable String stoppage(Show show) {
        if (!configured) {
            return "No SMS account is set.";
        }
        if (paused) {
            return "The queue of text messages is paused, until somebody resumes it.";
        }
        return heldUntil == null ? problem : problem + " Sending is tried again at " + show.time(heldUntil) + ".";
    }

    /** The least that so many messages take. */
    String timeFor(long messages) {
        return Show.span(Math.max(1000, Math.round(messages * 1000 / perSecond.doubleValue())));
    }
}
