package dev.waybill.dashboard.sms;

import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One text to many customers.
 *
 * @param counts its messages by their status
 */
record Campaign(
        UUID id,
        String name,
        String text,
        String status,
        long recipients,
        Map<String, Long> counts,
        long inQuietHours,
        @Nullable Instant quietUntil,
        String createdBy,
        Instant createdAt) {

    public long count(String messageStatus) {
        return counts.getOrDefault(messageStatus, 0L);
    }

    /** Those that went out, and are not known to have failed. */
    public long sent() {
        return count("sent") + count("delivered");
    }

    public long unsent() {
        return count("waiting") + count("queued") + count("sending");
    }

    public boolean over() {
        return status.equals("done") || status.equals("cancelled");
    }

    /** Such as "60 of 119 sent, 2 failed, 57 skipped". */
    public String tally() {
        return Stream.of("failed", "skipped", "unknown")
                .filter(end -> count(end) > 0)
                .map(end -> ", " + Show.number(count(end)) + " " + end)
                .collect(Collectors.joining("", Show.number(sent()) + " of " + Show.number(recipients) + " sent", ""));
    }

    /** What the rest waits for, and until when. */
    public @Nullable String why(Account account, Show show) {
        if (over() || (unsent() == 0 && status.equals("sending"))) {
            return null;
        }
        if (status.equals("paused")) {
            return "Paused, until somebody resumes it.";
        }
        if (account.stoppage(show) != null) {
            return account.stoppage(show);
        }
        if (status.equals("preparing")) {
            return "Its recipients are being found.";
        }
        long awake = unsent() - inQuietHours;
        String paced = "At up to %s a second, %s will take %s or more."
                .formatted(account.pace(), Show.count(awake, "message"), account.timeFor(awake));
        if (quietUntil == null) {
            return paced;
        }
        return "Quiet hours hold %s, the first until %s."
                        .formatted(Show.count(inQuietHours, "message"), show.time(quietUntil))
                + (awake > 0 ? " " + paced : "");
    }

    /** After a pause, a resume or a cancel. A cancel has ended only when no message can still go. */
    Outcome steered() {
        return switch (status) {
            case "cancelled" ->
                unsent() > 0
                        ? Outcome.underWay("The campaign is being cancelled. So far: " + tally() + ".")
                        : Outcome.done("The campaign is cancelled: " + tally() + ".");
            case "paused" -> Outcome.done("The campaign is paused: " + tally() + ".");
            case "done" -> Outcome.done("The campaign is over: " + tally() + ".");
            default -> Outcome.done("The campaign is resumed.");
        };
    }
}
