package dev.waybill.dashboard.sms;

import dev.waybill.contracts.sms.CampaignProgress;
import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts into words how far a campaign has come. */
record Campaign(CampaignProgress progress) {

    public long count(String messageStatus) {
        return progress.counts().getOrDefault(messageStatus, 0L);
    }

    /** Those that went out, and are not known to have failed. */
    public long sent() {
        return count("sent") + count("delivered");
    }

    public long unsent() {
        return count("waiting") + count("queued") + count("sending");
    }

    public boolean over() {
        return progress.status() != null && progress.status().hasEnded();
    }

    /** Such as "60 of 119 sent, 2 failed, 57 skipped". */
    public String tally() {
        return Stream.of("failed", "skipped", "unknown")
                .filter(end -> count(end) > 0)
                .map(end -> ", " + Show.number(count(end)) + " " + end)
                .collect(Collectors.joining(
                        "", Show.number(sent()) + " of " + Show.number(progress.recipients()) + " sent", ""));
    }

    /** What the rest waits for, and until when. */
    public @Nullable String why(Account account, Show show) {
        CampaignStatus status = progress.status();
        if (status == null || over() || (unsent() == 0 && status == CampaignStatus.SENDING)) {
            return null;
        }
        if (status == CampaignStatus.PAUSED) {
            return "Paused, until somebody resumes it.";
        }
        if (account.stoppage(show) != null) {
            return account.stoppage(show);
        }
        if (status == CampaignStatus.PREPARING) {
            return "Its recipients are being found.";
        }
        long awake = unsent() - progress.inQuietHours();
        String paced = "At up to %s a second, %s will take %s or more."
                .formatted(account.pace(), Show.count(awake, "message"), account.timeFor(awake));
        Instant quietUntil = progress.quietUntil();
        if (quietUntil == null) {
            return paced;
        }
        return "Quiet hours hold %s, the first until %s."
                        .formatted(Show.count(progress.inQuietHours(), "message"), show.time(quietUntil))
                + (awake > 0 ? " " + paced : "");
    }

    /** After a pause, a resume or a cancel. A cancel has ended only when no message can still go. */
    Outcome steered() {
        if (progress.status() == null) {
            return Outcome.unfamiliar("The campaign");
        }
        return switch (progress.status()) {
            case CANCELLED ->
                unsent() > 0
                        ? Outcome.underWay("The campaign is being cancelled. So far: " + tally() + ".")
                        : Outcome.done("The campaign is cancelled: " + tally() + ".");
            case PAUSED -> Outcome.done("The campaign is paused: " + tally() + ".");
            case DONE -> Outcome.done("The campaign is over: " + tally() + ".");
            default -> Outcome.done("The campaign is resumed.");
        };
    }
}
