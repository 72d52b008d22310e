package dev.waybill.dashboard.sms;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.contracts.sms.TextMessage;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Puts into words where a text message stands. */
record ListedText(TextMessage message) {

    /** What it waits for, and until when. */
    public @Nullable String why(Account account, Show show) {
        MessageStatus status = message.status();
        if (status == MessageStatus.SENDING) {
            return "The provider has not yet said whether it has it.";
        }
        if (status != MessageStatus.WAITING && status != MessageStatus.QUEUED) {
            return null;
        }
        if (account.stoppage(show) != null) {
            return "It waits until sending goes on.";
        }
        if (message.dueAt().isAfter(Instant.now())) {
            return (message.error() == null ? "Quiet hours hold it until " : "It is tried again at ")
                    + show.time(message.dueAt()) + ".";
        }
        return status == MessageStatus.WAITING
                ? "It waits for its campaign to reach it."
                : "It waits its turn, at up to " + account.pace() + " a second.";
    }

    Outcome outcome(Account account, Show show) {
        if (message.status() == null) {
            return Outcome.unfamiliar("The message");
        }
        String reason = requireNonNullElse(message.error(), "");
        return switch (message.status()) {
            case SENT, DELIVERED -> Outcome.done("The message is sent.");
            case FAILED -> Outcome.failed("The message failed again. " + reason);
            case SKIPPED -> Outcome.warning("The message was not sent. " + reason);
            case UNKNOWN -> Outcome.warning("Whether the message was sent is not known. " + reason);
            default ->
                Outcome.underWay("The message is not sent yet. "
                        + requireNonNullElse(account.stoppage(show), why(account, show)));
        };
    }
}
