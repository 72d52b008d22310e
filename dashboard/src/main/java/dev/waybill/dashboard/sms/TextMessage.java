package dev.waybill.dashboard.sms;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One text to one number. */
record TextMessage(
        UUID id,
        UUID orderId,
        String to,
        String text,
        String status,
        @Nullable String providerId,
        @Nullable String error,
        Instant dueAt,
        Instant createdAt) {

    /** One that the provider took and could not deliver is not sent again. */
    public boolean retryable() {
        return providerId == null && (status.equals("failed") || status.equals("unknown"));
    }

    /** What it waits for, and until when. */
    public @Nullable String why(Account account, Show show) {
        if (status.equals("sending")) {
            return "The provider has not yet said whether it has it.";
        }
        if (!status.equals("waiting") && !status.equals("queued")) {
            return null;
        }
        if (account.stoppage(show) != null) {
            return "It waits until sending goes on.";
        }
        if (dueAt.isAfter(Instant.now())) {
            return (error == null ? "Quiet hours hold it until " : "It is tried again at ") + show.time(dueAt) + ".";
        }
        return status.equals("waiting")
                ? "It waits for its campaign to reach it."
                : "It waits its turn, at up to " + account.pace() + " a second.";
    }

    Outcome outcome(Account account, Show show) {
        String reason = requireNonNullElse(error, "");
        return switch (status) {
            case "sent", "delivered" -> Outcome.done("The message is sent.");
            case "failed" -> Outcome.failed("The message failed again. " + reason);
            case "skipped" -> Outcome.warning("The message was not sent. " + reason);
            case "unknown" -> Outcome.warning("Whether the message was sent is not known. " + reason);
            default ->
                Outcome.underWay("The message is not sent yet. "
                        + requireNonNullElse(account.stoppage(show), why(account, show)));
        };
    }
}
