package dev.waybill.dashboard.webhooks;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.webhook.DeliveryStatus;
import dev.waybill.contracts.webhook.Unsent;
import dev.waybill.contracts.webhook.WebhookDelivery;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How sending to an endpoint has gone. It has ended with each event's first attempt, since the next may be hours away. */
final class Sending {

    private Sending() {}

    static Outcome ofOne(WebhookDelivery delivery, String what, @Nullable String stoppage, Show show) {
        if (delivery.status() == null) {
            return Outcome.unfamiliar("The delivery");
        }
        if (delivery.status() == DeliveryStatus.DELIVERED) {
            return taken(what);
        }
        if (delivery.status() == DeliveryStatus.PENDING && delivery.attempts() == 0) {
            return underWay(what, stoppage);
        }
        String refusal = "The endpoint did not take " + what + ". "
                + Show.sentence(requireNonNullElse(delivery.lastError(), "No reason is known"));
        Instant next = delivery.nextAttemptAt();
        return next == null
                ? Outcome.failed(refusal)
                : Outcome.warning(refusal + " It is tried again at " + show.time(next) + ".");
    }

    static Outcome ofMissed(Unsent unsent, long resent, @Nullable String stoppage) {
        String events = Show.count(resent, "event");
        if (resent == 0) {
            return Outcome.done("The endpoint has missed nothing, so nothing was sent.");
        }
        if (unsent.untried() > 0) {
            return underWay(events, stoppage);
        }
        long left = unsent.waiting() + unsent.retrying();
        return left == 0
                ? taken(events)
                : Outcome.warning(
                        "The endpoint has still not taken " + Show.count(left, "event") + ". The list says why.");
    }

    private static Outcome taken(String what) {
        return Outcome.done("The endpoint has taken " + what + ".");
    }

    private static Outcome underWay(String what, @Nullable String stoppage) {
        return Outcome.underWay(stoppage == null ? "Sending " + what + "." : "Not sent yet. " + stoppage);
    }
}
