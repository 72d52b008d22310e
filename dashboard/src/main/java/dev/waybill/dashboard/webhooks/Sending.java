package dev.waybill.dashboard.webhooks;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One event on its way to one endpoint. */
record Sending(
        UUID id,
        String event,
        @Nullable UUID orderId,
        String status,
        int attempts,
        @Nullable String lastError,
        @Nullable Instant nextAttemptAt,
        Instant createdAt) {

    /** It has ended with the first attempt, since the next may be hours away. */
    Outcome outcome(String what, @Nullable String stoppage, Show show) {
        if (status.equals("delivered")) {
            return Outcome.done("The endpoint has taken " + what + ".");
        }
        if (status.equals("pending") && attempts == 0) {
            return Outcome.underWay(stoppage == null ? "Sending " + what + "." : "Not sent yet. " + stoppage);
        }
        String refusal = "The endpoint did not take " + what + ". "
                + Show.sentence(requireNonNullElse(lastError, "No reason is known"));
        return nextAttemptAt == null
                ? Outcome.failed(refusal)
                : Outcome.warning(refusal + " It is tried again at " + show.time(nextAttemptAt) + ".");
    }
}
