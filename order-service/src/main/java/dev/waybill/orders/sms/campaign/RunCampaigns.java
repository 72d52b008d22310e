package dev.waybill.orders.sms.campaign;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.sms.OutgoingText;
import dev.waybill.orders.sms.Pace;
import dev.waybill.orders.sms.SaveMessages;
import dev.waybill.orders.sms.SmsSettings;
import dev.waybill.orders.sms.TextMessages;
import dev.waybill.orders.sms.Wording;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/**
 * Takes a campaign a short step further, each time its one job runs.
 *
 * <p>Only a few seconds' worth of its messages are on the queue at a time. So a pause or a cancel leaves no long tail of
 * jobs to use up the rate limit, campaigns take turns, and an outage at the provider holds the rest back.
 */
@Component
public class RunCampaigns implements JobHandler {

    static final String QUEUE = "waybill.campaigns";
    public static final String CANCELLED = "The campaign was cancelled.";

    private static final Outcome AT_ONCE = Outcome.notFor(Duration.ZERO);
    private static final Outcome SOON = Outcome.notFor(Duration.ofMillis(500));
    private static final int SECONDS_AHEAD = 3;
    private static final int LEAST_AHEAD = 10;
    private static final int CHANGED_AT_ONCE = 2000;

    /** A job's payload. */
    record Ticket(UUID campaignId) {}

    private final Campaigns campaigns;
    private final Audience audience;
    private final TextMessages messages;
    private final SaveMessages save;
    private final Pace pace;
    private final DatabaseClock clock;
    private final SmsSettings settings;

    RunCampaigns(
            Campaigns campaigns,
            Audience audience,
            TextMessages messages,
            SaveMessages save,
            Pace pace,
            DatabaseClock clock,
            SmsSettings settings) {
        this.campaigns = campaigns;
        this.audience = audience;
        this.messages = messages;
        this.save = save;
        this.pace = pace;
        this.clock = clock;
        this.settings = settings;
    }

    /** Makes sure that each has its job, and that this runs once more after the caller's transaction. */
    public static void wake(Jobs jobs, Collection<UUID> campaignIds) {
        jobs.add(
                QUEUE,
                campaignIds.stream()
                        .distinct()
                        .map(id -> NewJob.of(StoredJson.write(new Ticket(id))).dedupeKey(id.toString()))
                        .toList());
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(QUEUE);
    }

    @Override
    @Transactional
    public Outcome handle(Job job) {
        Campaign campaign =
                campaigns.lock(StoredJson.read(job.payload(), Ticket.class).campaignId());
        Instant now = clock.now();
        return switch (campaign.status()) {
            case PREPARING -> prepare(campaign, now);
            case SENDING -> feed(campaign.id(), now);
            case CANCELLED -> skipTheRest(campaign.id(), now);
            case DONE -> reopenIfNeeded(campaign.id());
            case PAUSED -> Outcome.done();
        };
    }

    /** The provider may give a message back after the campaign has ended, and a person may retry one. */
    private Outcome reopenIfNeeded(UUID id) {
        if (!messages.anyOpen(id)) {
            return Outcome.done();
        }
        campaigns.setStatus(id, CampaignStatus.SENDING);
        return SOON;
    }

    private Outcome prepare(Campaign campaign, Instant now) {
        var wording = new Wording(campaign.text());
        Page<Audience.Member> page = audience.page(campaign.filter(), campaign.cursor());
        List<OutgoingText> written = new ArrayList<>();
        for (Audience.Member member : page.items()) {
            if (member.number() != null && !member.optedOut()) {
                written.add(OutgoingText.inCampaign(
                        member.order().id(), campaign.id(), member.number(), wording.fill(member.order()), now));
            }
        }
        save.add(written, now);
        campaigns.setCursor(campaign.id(), page.next());
        return AT_ONCE;
    }

    private Outcome feed(UUID id, Instant now) {
        if (!messages.anyOpen(id)) {
            campaigns.setStatus(id, CampaignStatus.DONE);
            return Outcome.done();
        }
        long ahead = Math.max(LEAST_AHEAD, Math.round(pace.perSecond() * SECONDS_AHEAD));
        long room = Math.min(ahead - messages.count(id, MessageStatus.QUEUED, ahead), CHANGED_AT_ONCE);
        List<SaveMessages.Change> changes = changeWaiting(messages.waiting(id, now, room), now, message -> {
            Instant opening = settings.quietHours().nextOpening(message.sms().to(), now);
            return message.postponed(opening.isAfter(now) ? MessageStatus.WAITING : MessageStatus.QUEUED, opening);
        });
        boolean passedOverSleepers =
                changes.stream().anyMatch(change -> change.after().status() == MessageStatus.WAITING);
        return passedOverSleepers ? AT_ONCE : SOON;
    }

    private Outcome skipTheRest(UUID id, Instant now) {
        // Quiet hours postpone a message by a day at most.
        List<UUID> rest = messages.waiting(id, now.plus(Duration.ofDays(2)), CHANGED_AT_ONCE);
        if (!changeWaiting(rest, now, message -> message.ended(MessageStatus.SKIPPED, CANCELLED))
                .isEmpty()) {
            return AT_ONCE;
        }
        return messages.anyOpen(id) ? SOON : Outcome.done();
    }

    private List<SaveMessages.Change> changeWaiting(List<UUID> ids, Instant now, UnaryOperator<OutgoingText> rule) {
        return save.change(
                ids, now, message -> message.status() == MessageStatus.WAITING ? rule.apply(message) : message);
    }
}
