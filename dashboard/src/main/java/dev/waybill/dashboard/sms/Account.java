package dev.waybill.dashboard.sms;

import dev.waybill.contracts.sms.SmsAccount;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Puts into words whether and how text messages are sent. */
record Account(SmsAccount sms) {

    static Account of(Service orders) {
        return new Account(orders.get(Route.to("/sms"), SmsAccount.class));
    }

    public String pace() {
        return BigDecimal.valueOf(sms.perSecond())
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Why nothing is being sent, and until when. */
    public @Nullable String stoppage(Show show) {
        if (!sms.configured()) {
            return "No SMS account is set.";
        }
        if (sms.paused()) {
            return "The queue of text messages is paused, until somebody resumes it.";
        }
        Instant heldUntil = sms.heldUntil();
        return heldUntil == null
                ? sms.problem()
                : sms.problem() + " Sending is tried again at " + show.time(heldUntil) + ".";
    }

    /** The least that so many messages take. */
    String timeFor(long messages) {
        return Show.span(Math.max(1000, Math.round(messages * 1000 / sms.perSecond())));
    }
}
